% A speaker may declare a conflict that the scenario does not. Two assertions tie, and an undercut needs no rank.
option(north). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 2). briefed(ann, rock).
routed(1, speak(ann)). logged(1, ann, (claim(rock); assert(sunny, point("It is sunny.")))).
routed(2, speak(bob)). logged(2, bob, (assert(rainy, point("It rains.")); rebut(rainy, sunny))).
                       logged(2, bob, (assert(forged, point("The sample is forged.")); undercut(forged, rock))).
setting(max_turns(0)).

expect(contested(sunny; rainy); defeated(rock)).
