option(north). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 2). briefed(ann, rock).
undercuts(audit, rock).         briefed(bob, audit).
routed(1, speak(ann)). logged(1, ann, claim(rock)).
setting(max_turns(0)).

% Only bob knows better, and nobody knows a thing because the engine does.
expect(accepted(rock); total(panel, north, 2); total(ann, north, 2); total(bob, north, 0)).
