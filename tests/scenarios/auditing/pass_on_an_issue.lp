% Ann comes out finished, so she passed. Bob stays finished, so there was no news.
under_test("audit/steps.lp"; "audit/measure.lp").
given(next(speak(ann))).
given(before(expert((ann; bob), tech); spoke(ann; bob); finished(bob); open(why, tech); addressee(why, ann))).
given(after(expert((ann; bob), tech); spoke(ann; bob); finished(bob); open(why, tech); addressee(why, ann))).
given(after(had_floor(ann); finished(ann); asked(ann, why))).

expect(passes; must(asked(ann, why))).
expect_not(news).
