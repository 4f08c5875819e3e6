% At the turn limit nothing is chosen, and the best so far is named.
option(north; south). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 1).      briefed(ann, rock).
evidence(buyers, south, market, 5).  briefed(bob, buyers).
setting(max_turns(1)).

expect_outcome(turn_limit).
expect(leading(north)).
expect_not(chosen(_any)).
