% The Integrator sits first, so ann's speech leaves it no work. She asks bob a question, and is then spent.
under_test("audit/runs.lp").
given(moment(0..2); assumed(0..2); lawful(0..1); faulty(2)).
given(holds(0..2, (expert(ann, tech); expert(bob, market)))).
given(action(0, integrate); action(1, speak(ann))).
given(holds(2, (spoke(ann); spent(ann); open(why, market); addressee(why, bob)))).

expect(length(2); allowed_turns(1); question(1, why); unheard(1)).
expect_not(first_work(_any, _any)).
