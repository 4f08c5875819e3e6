option(north; south). expert(ann, tech). expert(bob, tech).
evidence(road, south, tech, 9).  briefed(ann, road).
evidence(firm, north, tech, 5).  briefed(ann, firm).
evidence(soft, north, tech, -5). briefed(bob, soft).
conflicts(firm, soft).

% South wins whoever is right.
expect(contested(firm; soft); chosen(south)).
