% Neither dispute alone could close a gap of three points, but both could.
option(north; south). expert(ann, tech).
evidence(road, south, tech, 3).
evidence((firm; dry), north, tech, 2). evidence((soft; wet), north, tech, -2).
conflicts(firm, soft). conflicts(dry, wet).
briefed(ann, E) :- evidence(E, _, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- evidence(E, _, _, _).
setting(max_turns(0)).

expect(gap(dispute(firm; dry))).
expect_not(gap(dispute(soft; wet))).
