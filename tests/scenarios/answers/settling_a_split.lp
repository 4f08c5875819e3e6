% In a split, each side of a dispute is told by what it does to the options at stake.
under_test(library; "queries/answers_open.lp").  given(at_rest).
option(roof; solar; boiler).  expert(ann, works).  split_budget.  budget(100).  cost((roof; solar; boiler), 50).
evidence(leaks, roof, works, 3).  evidence(sun, solar, works, 2).  evidence(cold, boiler, works, 1).
reports(rot, beams, rotten).  evidence(rot, solar, works, 1).  evidence(sound, roof, works, 1).  conflicts(rot, sound).
rules_out(V, roof) :- believes(V, beams, rotten).
briefed(ann, (leaks; sun; cold; rot; sound)).
routed(1, speak(ann)).  logged(1, ann, claim(leaks; sun; cold; rot; sound)).

expect(answer_settle(dispute(rot), _any, (then_out(rot, roof); then_worth(rot, solar, 3); then_worth(sound, roof, 4)))).
expect_not(answer_settle(_any, _any, (then(_any, _any); then_worth(_any, boiler, _any)))).
