% The limit is stale and the load is contested. Neither bars the van alone, and the old manual does not bar it at all.
option(van; truck).  expert(ann, ops).
evidence(cheap, van, ops, 5).  evidence(roomy, truck, ops, 2).
reports(scale, load, 12).  reports(docket, load, 8).
reports(plate, limit, 10).  reports(manual, colour, white).  dated((plate; manual), 2019).  stale_before(2022).
briefed(ann, (cheap; roomy; scale; docket; plate; manual)).
rules_out(V, van) :- believes(V, load, L), believes(V, limit, Most), L > Most, not believes(V, colour, red).  % intended

expect(gap(unconfirmed(plate, van))).
expect_not(gap(unconfirmed(manual, van))).
expect_outcome(escalated).
