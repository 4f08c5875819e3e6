% An option that nothing bars loses by a gap in points, and the answer says where.
under_test(library; "queries/answers_*.lp").
given(at_rest).

option(north; south).  expert(ann, soil).  weight(soil, 2).
evidence(loam, north, soil, 3).  evidence(reprint, north, soil, 2).  origin((loam; reprint), lab).
evidence(slope, south, soil, -1).  evidence(road, south, market, 4).  evidence(brochure, south, market, 9).
undercuts(audit, brochure).  reports(gauge, river, high).
scores(V, water, north, market, 1; V, damp, south, market, -1) :- believes(V, river, high).
endangers(V, flood, north, market, 1) :- believes(V, river, high).
briefed(ann, (loam; reprint; slope; road; brochure; audit; gauge)).
routed(1, speak(ann)).
logged(1, ann, claim((loam; reprint; slope; road; brochure; audit; gauge))).

expect(answer_state(north, leading; south, behind)).
expect(answer_why(north, 3, ahead(south, 5); north, 5, ground(loam, 6); north, 6, echo(reprint))).
expect(answer_why(south, 3, behind(north, 5); south, 4, loses_on(soil, north, 8); south, 5, drawback(slope, 2))).
expect(answer_why(south, 6, lost(brochure, audit))).
expect(answer_bears(north, rule(water), supports, worth(1, market); north, rule(flood), attacks, worth(-1, market))).
expect_not(answer_why(south, _any, loses_on(market, _any, _any))).
