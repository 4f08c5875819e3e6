% An expert cannot come to have spoken in the Critic's turn.
under_test("audit/steps.lp").
given(next(review)).
given(before(expert(ann, tech))).
given(after(expert(ann, tech))).
given(after(spoke(ann))).

expect_no_answer_set.
