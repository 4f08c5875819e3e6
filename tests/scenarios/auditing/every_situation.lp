% Any panel of the candidates may sit, with anything open. No expert has an officer's name, and the bounds hold.
under_test("audit/situations.lp").
given(candidate(expert, (ann; bob; critic)); candidate(area, (tech; law)); candidate(issue, why)).
given(fresh(expert, (ann; bob)); most(expert, 1)).

expect_some(expert((ann; bob), (tech; law)); open(why, _any); addressee(why, ann); asked(ann, why)).
expect_some(finished(ann); had_floor(ann); spent(ann); expected(ann); unreviewed; unintegrated; enabled(tom)).
both_sit :- expert(ann, _), expert(bob, _).
expect_not(expert(critic, _any); both_sit).
