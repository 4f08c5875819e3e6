% Its own area comes first, then the most points either way. The rest follows in later turns, and nothing is repeated.
option(north). expert(ann, tech).
evidence(rock, north, tech, 1). evidence(slope, north, tech, -3). evidence(road, north, tech, 2).
evidence(buyers, north, market, 9).  % intended
briefed(ann, (rock; slope; road; buyers)).

expect_at(1, move(ann, (claim(slope; road); prefer(north)))).
expect_not_at(1, move(ann, (claim(rock; buyers); pass))).
expect(accepted(rock; buyers); logged(_any, ann, pass)).
expect_not(finding(repetition(_any, _any, _any), _any)).
