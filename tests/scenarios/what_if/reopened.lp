% Each of the things that call for playing a discussion again, at once.
under_test(library; "queries/reopened.lp").
given(at_rest; enabled(critic); taken_away(trial); withdrawn(trial)).
option(north). expert(ann, tech). allowance(1). stale_before(2020).
evidence((trial; hunch; chart), north, tech, 1). conflicts(trial, hunch). dated(chart, 1990).
briefed(ann, (trial; hunch; chart)).
routed(1, speak(ann)). logged(1, ann, claim(trial; chart)).
routed(2, review). logged(2, critic, flag(one_sided(north), query)).

expect(reopened; unsaid(ann, hunch); spent(ann); finding(stale(chart), blocking); open(_any, _any)).
