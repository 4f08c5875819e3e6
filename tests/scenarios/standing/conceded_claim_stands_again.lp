% A claim that was conceded is reinstated when its attacker falls. One that was withdrawn is gone for good.
option(north). expert(ann, tech). expert(bob, market).
evidence((rock; road), north, tech, 1). undercuts(audit, (rock; road)). undercuts(appeal, audit).
briefed(ann, (rock; road)). briefed(bob, (audit; appeal)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road)).
routed(2, speak(bob)). logged(2, bob, undercut(audit, rock)).
routed(3, speak(ann)). logged(3, ann, (concede(rock); withdraw(road))).
routed(4, speak(bob)). logged(4, bob, (undercut(appeal, audit); withdraw(rock))).
setting(max_turns(0)).

% Only its author can withdraw a claim.
expect(accepted(rock); defeated(audit); total(panel, north, 1)).
expect_not(argument(road)).
