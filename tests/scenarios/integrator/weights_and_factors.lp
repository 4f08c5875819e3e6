% The panel's weights turn the decision. It names three grounds for its choice, and the worst against the rival.
option(north; south). expert(ann, tech). weight(market, 3).
evidence(rock, north, tech, 9). evidence(slope, north, tech, -2). evidence(wind, north, tech, -1).
evidence(buyers, south, market, 2). evidence((road; rail), south, tech, 2). evidence(view, south, tech, 1).
briefed(ann, E) :- evidence(E, _, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- evidence(E, _, _, _).
routed(2, conclude).

expect(chosen(south); total(panel, south, 11); total(panel, north, 6); area_total(south, market, 6)).
expect(factor(buyers, south, 6); factor((road; rail), south, 2); factor(slope, north, -2)).
expect_not(factor((view; wind; rock), _any, _any)).
