option(north). expert(ann, tech).
evidence(rock, north, tech, 1). briefed(ann, rock).
routed((1; 2), speak(ann)). logged((1; 2), ann, claim(rock)).
routed(3, review).          logged(3, critic, flag(repetition(ann, rock, 2), note)).
setting(max_turns(0)).

expect(finding(repetition(ann, rock, 2), note)).
expect_not(open(repetition(_any, _any, _any), _any)).
