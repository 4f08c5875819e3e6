% Ann knows that the leak was mended, so she does not open with the leak.
option(north; south).  expert(ann, tech).
reports(survey, roof, leaks).  reports(bill, roof_work, done).  evidence(view, north, tech, 1).
briefed(ann, (survey; bill; view)).
rules_out(V, north) :- believes(V, roof, leaks), not believes(V, roof_work, done).

expect_not(logged(_any, _any, infer(_any))).
expect(chosen(north)).
