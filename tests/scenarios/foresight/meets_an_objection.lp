% Ann knows that Bob has a report against hers, and what is wrong with it. He never has to bring it up.
option(north).  expert(ann, tech).  expert(bob, market).
evidence(trial, north, tech, 3).  evidence(rumour, north, market, -3).  conflicts(trial, rumour).
evidence(rock, north, tech, 2).   undercuts(retraction, rumour).
briefed(ann, (trial; rock; rumour; retraction)).  briefed(bob, rumour).

expect(logged(1, ann, forestall(bob, rumour, retraction)); total(panel, north, 5)).
expect_not(argument(rumour)).
