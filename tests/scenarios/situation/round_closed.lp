% The Critic and the Integrator have seen everything, and a new round starts.
option(north). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 1). briefed(ann, rock).
routed(1, speak(ann)). logged(1, ann, claim(rock)).
routed(2, review).
routed(3, integrate).
routed(4, speak(bob)). logged(4, bob, prefer(north)).
setting(max_turns(0)).

expect(had_floor(bob)).
expect_not(had_floor(ann); unreviewed; unintegrated).
% Neither has passed.
expect_not(finished(_any)).
