% Between sources of one rank the later wins, and what is stale loses to what is not. A tie stays contested.
option(north). expert(ann, tech). stale_before(5).
evidence((new; old; undated; ancient; this; that), north, tech, 1).
conflicts(new, old).         dated(new, 9). dated(old, 8).
conflicts(ancient, undated). dated(ancient, 1).
conflicts(this, that).       dated((this; that), 7).
briefed(ann, E) :- evidence(E, _, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- evidence(E, _, _, _).
setting(max_turns(0)).

expect(accepted(new; undated); defeated(old; ancient); contested(this; that)).
expect(total(panel, north, 2)).
