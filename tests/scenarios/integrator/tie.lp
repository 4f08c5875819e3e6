option(north; south; west). expert(ann, tech).
evidence(rock, north, tech, 2). evidence(road, south, tech, 2). briefed(ann, (rock; road)).

% On a tie nothing is chosen.
expect(tied(north; south)).
expect_not(chosen(_any); tied(west)).
expect_outcome(concluded).
