option(north). expert(ann, tech). expert(bob, market). stale_before(2000).
evidence((rock; road; map), north, tech, 1). dated(map, 1990). undercuts(audit, road).
risk((flood; fire), north, tech, 1).
briefed(ann, (rock; road; map; flood; fire)). briefed(bob, (audit; rock)).
routed(1, speak(ann)). logged(1, ann, (claim(rock; road; map); raise(flood; fire); ask(bob, why))).
routed(2, speak(bob)). logged(2, bob, (undercut(audit, road); claim(rock); cannot_answer(why))).
routed(3, speak(ann)). logged(3, ann, (concede(road); accept(flood))).
routed(4, integrate).
setting(max_turns(0)).

% Five claims stand, and the map is stale. The undercut, the reply, the concession and the acceptance refer back.
expect(metric(supported_claims, 4, 5); metric(references, 4, 1); metric(counterarguments, 1, 3)).
expect(metric(risks_resolved, 1, 2); metric(revisions, 1, 1); metric(redundant_moves, 1, 1); metric(turns, 4, 1)).
