% A mitigation is offered once its risk has been raised, and not otherwise.
option(north). expert(ann, tech). expert(bob, money).
risk(flood, north, tech, 4).  briefed(ann, flood).
mitigation(dyke, flood). mitigation(sprinklers, fire). briefed(bob, (dyke; sprinklers)).  % intended

expect_at(1, move(ann, raise(flood))).
expect(logged(_any, bob, mitigate(dyke, flood)); risk_status(flood, north, mitigated); total(panel, north, 0)).
expect_not(argument(sprinklers)).
