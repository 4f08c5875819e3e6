option(north). expert(ann, tech).
evidence(rock, north, tech, 1). briefed(ann, rock).
routed(1, speak(ann)). logged(1, ann, claim(rock)).
setting(no_critic; max_turns(0)).

% There is nobody to review it.
expect(unintegrated).
expect_not(unreviewed).
