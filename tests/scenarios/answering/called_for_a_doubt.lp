% A policy may give the floor for a doubt or a check that the Integrator has not put as a question.
under_test("experts/answering.lp"; "case/witnesses.lp").
given(speaking(ann); floor_reason(issue(ann, (unconfirmed(assay, well); unchecked(level))))).

expect(asks_for(unconfirmed(assay, well), afresh(assay)); asks_for(unchecked(level), look_again(level))).
expect(looks_again(ann, level)).
