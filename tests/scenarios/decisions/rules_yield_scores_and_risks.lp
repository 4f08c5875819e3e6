% Two experts' facts together make a score and a risk that neither saw alone.
option(north; south). expert(ann, tech). expert(bob, market).
reports(gauge, river, high).  briefed(ann, gauge).
reports(deeds, barges, many). briefed(bob, deeds).
evidence(road, south, tech, 2). briefed(ann, road).
scores(V, shipping, north, market, 5) :- believes(V, river, high), believes(V, barges, many).
endangers(V, collision, north, tech, 1) :- believes(V, river, high), believes(V, barges, many).

expect(total(panel, north, 4); risk_status(collision, north, accepted); chosen(north)).
