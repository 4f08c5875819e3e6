% Picked views have the table to themselves. An expert's belief may come from a briefing.
under_test((library; "queries/beliefs.lp")).
given(picked_view(((ann, ann); panel))).

expert((ann; bob), site).
reports(survey, soil, clay).  briefed(ann, survey).
happens(1, change(soil, clay, field)).

expect(row_status(ann, soil, true)).
expect(row_evidence(ann, soil, survey)).
expect(row_status(panel, soil, unknown)).
expect_not(table_row(bob, _any)).
