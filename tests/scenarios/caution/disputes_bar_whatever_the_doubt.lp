% The contested load would bar the van by itself, so nobody is asked to confirm the stale colour.
option(van; truck).  expert(ann, ops).
evidence(cheap, van, ops, 5).  evidence(roomy, truck, ops, 2).
reports(scale, load, 12).  reports(docket, load, 8).
reports(manual, colour, white).  dated(manual, 2019).  stale_before(2022).
briefed(ann, (cheap; roomy; scale; docket; manual)).
rules_out(V, van) :- believes(V, load, 12), not believes(V, colour, red).  % intended

expect(gap(dispute(scale))).
expect_not(gap(unconfirmed(_any, _any))).
