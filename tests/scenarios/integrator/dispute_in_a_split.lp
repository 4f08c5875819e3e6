% Both options are worth funding either way, but the dispute decides which of them gets the money.
option(north; south). expert(ann, tech). split_budget. budget(1). cost((north; south), 1).
evidence(road, south, tech, 4). evidence(rail, north, tech, 3).
evidence(firm, north, tech, 2). evidence(soft, north, tech, -2). conflicts(firm, soft).
briefed(ann, E) :- evidence(E, _, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- evidence(E, _, _, _).
setting(max_turns(0)).

expect(gap(dispute(firm))).
