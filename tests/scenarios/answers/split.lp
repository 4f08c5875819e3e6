% Why each option is in a split of the budget, or is not.
under_test(library; "queries/answers_*.lp").
given(at_rest).

option(core; base; duty; rival; big; addon; dud).  expert(ann, tech).  budget(10).  split_budget.
cost(core, 4; base, 2; duty, 1; rival, 1; big, 9; addon, 1).
depends_on(core, base; addon, big).  must_fund(duty).  incompatible(core, rival).
evidence(memo, core, tech, 9; memo, rival, tech, 1; memo, big, tech, 2; memo, addon, tech, 1; memo, dud, tech, -1).
briefed(ann, memo).  routed(1, speak(ann); 2, conclude).  logged(1, ann, claim(memo)).

expect(answer_why(core, 3, planned(9); base, 2, needed_by(core); duty, 2, required)).
expect(answer_why(big, 3, crowded_out(money(9), money(10)); rival, 2, excluded_by(core))).
expect(answer_why(addon, 3, no_room(money(10), money(9), money(10)))).
expect(answer_why(dud, 3, worthless(-1))).
expect_not(answer_why((rival; addon), _any, crowded_out(_any, _any))).
