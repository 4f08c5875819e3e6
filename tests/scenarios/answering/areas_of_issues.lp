% Lee owns two areas. Each issue that is for Lee lies in the one that it concerns, not in the first by name.
option(a).  expert(ann, tech).  expert(lee, (finance; legal)).  stale_before(5).
requirement(lawful, legal).  requirement(licensed, legal).  threshold(licensed, licence, equals(yes)).
evidence(ruling, a, legal, 1).  dated(ruling, 1).  evidence(advice, a, legal, 1).  assumes(advice, no_appeal).
attribute(register, a, licence, no).
briefed(lee, (ruling; advice; register)).

routed(1, speak(lee)).  logged(1, lee, (claim(ruling; advice; register); prefer(a))).
routed(2, speak(ann)).  logged(2, ann, ask(lee, whether(a, lawful))).
routed(3, review).      logged(3, critic, flag(stale(ruling), blocking)).
logged(3, critic, flag((undefended_assumption(advice, no_appeal); overlooked_constraint(lee, a, fails(licensed))), query)).

expect_at(4, open((question(lee, whether(a, lawful)); stale(ruling); undefended_assumption(advice, no_appeal)), legal)).
expect_at(4, open(overlooked_constraint(lee, a, fails(licensed)), legal)).
expect_not_at(4, open(_any, finance)).
