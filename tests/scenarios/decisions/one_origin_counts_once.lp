% One benchmark is quoted three times, and one complaint twice. Each counts once, at its strongest.
option(north; south). expert(ann, tech). expert(bob, market).
evidence(benchmark, north, tech, 4). evidence((blog; advert), north, market, 3). origin((benchmark; blog; advert), lab).
evidence((complaint; retelling), south, tech, -1). origin((complaint; retelling), customer).
evidence(road, south, tech, 6).
briefed(ann, (benchmark; complaint; road)). briefed(bob, (blog; advert; retelling)).

expect(total(panel, north, 4); total(panel, south, 5); chosen(south)).
