% The table and the narration show that Bob was seen looking, and that his note never arrived.
under_test((library; "queries/beliefs.lp"; "queries/narration.lp")).
agent(ann; bob).
happens(1, change(safe, empty, vault)).
happens(2, enter(ann, office)).
happens(3, enter(bob, office)).
happens(4, look(bob, safe)).
happens(5, send(note, bob, ann, safe, empty)).
ask((ann, bob), safe).

expect(row_status((ann, bob), safe, looked)).
expect(step_remark(5, _any, undelivered)).
expect_not(row_status((ann, bob), safe, unknown)).
expect(step_effect(4, (ann, bob), safe, looked)).
