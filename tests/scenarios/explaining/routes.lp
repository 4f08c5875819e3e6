% A route is told with the policy's reason, and an expert who was passed over with what the policy saw of it.
under_test("queries/why_routes.lp").
given((expert((ann; bob; cyd), cost); why_asked(next(speak((ann; bob)))); routed(1, speak(ann)))).
given((why_route(2, speak(cyd), "Why."); why_route(3, review, "Why."); why_route(4, integrate, "Why."))).
given((why_route(5, conclude, "Why."); why_seen((finished((ann; cyd)); had_floor(ann); spent(ann))))).
given(open(dispute(survey), cost)).

expect(why_told(_any, (spoke(2, cyd, "Why."); reviewed(3, "Why."); integrated(4, "Why."); concluded(5, "Why.")))).
expect(why_told(_any, (finished(ann); had_floor(ann); spent(ann); waiting(bob)))).
expect_not((why_told(_any, (finished(cyd); waiting(ann))); why_open(_any))).
