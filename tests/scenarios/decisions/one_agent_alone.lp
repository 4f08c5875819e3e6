% An agent alone goes by its own briefing, and holds it to the Critic's standards.
under_test(library; "queries/alone.lp"). given(alone(ann); at_rest; concluded).
option(north; south). expert(ann, tech). expert(bob, market). stale_before(2000).
evidence(old_map, north, tech, 9). dated(old_map, 1990). evidence(road, south, tech, 1). briefed(ann, (old_map; road)).
evidence(buyers, north, market, 9). briefed(bob, buyers).

expect(defeated(old_map); chosen(south)).
