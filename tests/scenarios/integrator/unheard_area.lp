% Nothing has been said on the leader's market. The Integrator reports it once, and it goes to the owner.
option(north; south). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 3).     briefed(ann, rock).
evidence((stalls; shops), south, market, 1). evidence(buyers, north, market, 1). briefed(bob, (stalls; shops; buyers)).
routed(1, speak(ann)). logged(1, ann, claim(rock)).
routed(2, speak(bob)). logged(2, bob, claim(stalls)).
setting(no_critic).

expect_at(3, move(integrator, (ahead(north, 3); report(unheard(north, market))))).
expect_not_at(3, gap(unheard(south, _any); unheard(north, tech))).
expect_at(4, (reason(issue(bob, unheard(north, market))); move(bob, answer(buyers, about(north, market))))).
expect_not_at(4, move(bob, claim(buyers))).
