% A risk blocks while its option is in front, is a note while the option is in the running, and else is let be.
option(north; south; swamp). expert(ann, tech). expert(bob, law). budget(1). cost(swamp, 2).
evidence(rock, north, tech, 9).
risk((flood; fire; theft), north, law, 1). risk(frost, south, tech, 1). risk(fever, swamp, tech, 1).
mitigation(sprinklers, fire).
briefed(ann, (rock; flood; fire; theft; frost; fever; sprinklers)).
routed(1, speak(ann)).
logged(1, ann, (claim(rock); raise(flood; fire; theft; frost; fever); mitigate(sprinklers, fire))).
routed(2, speak(bob)). logged(2, bob, accept(theft)).
routed(3, review).     logged(3, critic, flag(unaddressed_risk(flood, north), blocking)).
setting(max_turns(0)).

expect(finding(unaddressed_risk(flood, north), blocking); open(unaddressed_risk(flood, north), law)).
expect(finding(unaddressed_risk(frost, south), note)).
expect_not(finding(unaddressed_risk(flood, _any), note); finding(unaddressed_risk(frost, _any), blocking)).
expect_not(finding(unaddressed_risk((fire; theft; fever), _any), _any)).
expect_not(concerns(unaddressed_risk((fire; theft), _any), _any)).
