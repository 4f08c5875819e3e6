% Each kind of bar is told with its facts.
under_test(library; "queries/answers_*.lp").
given(at_rest; settled_anyway).

option(slow; weak; red; vague; dear; sunk; banned; flawed; fit).  expert(ann, tech).  budget(10).  cost(dear, 12).
requirement(spec, tech).
threshold(spec, delay, at_most(5); spec, load, at_least(3); spec, colour, equals(blue)).
attribute(sheet, O, delay, 4; sheet, O, load, 3; sheet, O, colour, blue) :- O = (dear; sunk; banned; flawed; fit).
attribute(sheet, slow, delay, 9; sheet, weak, load, 1; sheet, red, colour, red).
evidence(hype, slow, tech, 7).  reports(survey, ground, soft).  mitigation(piles, subsidence).
vetoes(V, sinking, sunk; V, subsidence, fit) :- believes(V, ground, soft).
rules_out(V, banned) :- believes(V, ground, soft).
fails(V, flawed, spec) :- believes(V, ground, soft).
briefed(ann, (sheet; hype; survey; piles)).
routed(1, speak(ann); 2, conclude).
logged(1, ann, (claim((sheet; hype; survey)); mitigate(piles, subsidence))).

expect(answer_why(slow, 1, too_high(spec, sheet, delay, 9, 5); weak, 1, too_low(spec, sheet, load, 1, 3))).
expect(answer_why(red, 1, differs(spec, sheet, colour, red, blue); flawed, 1, fails(spec); vague, 2, unproven(spec))).
expect(answer_why(dear, 1, over_budget(money(12), money(10)); sunk, 1, vetoed(sinking); banned, 1, ruled_out)).
expect(answer_why(slow, 3, in_vain(fit, 7); fit, 3, alone; fit, 6, lifted(subsidence, piles))).
expect(answer_state(fit, chosen; slow, out; vague, unproven)).
expect((answer_rests(banned, bar(ruled_out)); answer_bears(sunk, rule(sinking), attacks, vetoes))).
expect(answer_remedy(piles, subsidence)).
expect_not((answer_why(sunk, _any, ruled_out); answer_why(slow, _any, fails(_any)); answer_state(vague, out))).
