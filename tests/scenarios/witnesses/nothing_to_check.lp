% The story gives the level no value, so the check finds nothing, and the old warning still hangs over the ford.
option(ford; bridge).  expert(ann, water).  stale_before(5).
evidence(short, ford, water, 1).  reports(log, level, high).  dated(log, 1).  briefed(ann, (short; log)).
rules_out(V, ford) :- believes(V, level, high).
has_capability(ann, check(level)).

expect(logged(_any, ann, cannot_answer(look_again(level)))).
expect_outcome(escalated).
