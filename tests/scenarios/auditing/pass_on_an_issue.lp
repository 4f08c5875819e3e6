% Ann comes out finished, so she passed, in her second turn. Bob stays finished, so there was no news.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(speak(ann)); counted(3); noted(turns(ann, 1); sat(integrate))).
given(before(expert((ann; bob), tech); spoke(ann; bob); finished(bob); open(why, tech); addressee(why, ann))).
given(after(expert((ann; bob), tech); spoke(ann; bob); finished(bob); open(why, tech); addressee(why, ann))).
given(after(had_floor(ann); finished(ann); asked(ann, why))).

expect(passes; must(asked(ann, why)); notes(turns(ann, 2))).
expect_not(news).
