% Neither warning bars the roof alone, and neither is supported. Together they would, so the panel escalates.
option(roof; yard).  expert(builder, load).
reports(note, beams, thin).  rests_on(note, survey).
reports(memo, snow, deep).   rests_on(memo, gauge).
evidence(view, roof, load, 1).
briefed(builder, (note; memo; view)).
rules_out(V, roof) :- believes(V, beams, thin), believes(V, snow, deep).

expect(gap(unconfirmed((note; memo), roof))).
expect_outcome(escalated).
