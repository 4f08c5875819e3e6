% The truck wins if it is insured and its resale value is real. Neither question matters alone.
option(van; truck).  expert(ann, ops).
evidence(cheap, van, ops, 5).  evidence(roomy, truck, ops, 2).
evidence(resale, truck, ops, 4).  evidence(no_resale, truck, ops, 0).  conflicts(resale, no_resale).
requirement(insured, ops).  threshold(insured, cover, equals(yes)).  attribute(policy, van, cover, yes).
briefed(ann, (cheap; roomy; resale; no_resale; policy)).

expect(gap(unknown_requirement(truck, insured))).
expect_outcome(escalated).
