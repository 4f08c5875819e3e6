% Two equal sources disagree about the fact that decides. Nobody can settle it, so a person must.
option(north; south). expert(ann, tech). expert(bob, tech).
evidence(road, south, tech, 1).  briefed(ann, road).
evidence(firm, north, tech, 5).  briefed(ann, firm).
evidence(soft, north, tech, -5). briefed(bob, soft).
conflicts(firm, soft).

expect(gap(dispute(firm)); addressee(dispute(firm), ann)).
expect_not(gap(dispute(soft)); chosen(_any)).
expect_outcome(escalated).
