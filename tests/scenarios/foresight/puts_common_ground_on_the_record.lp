% Both have read the survey, so Ann expects Bob to say his own news first. She leads with hers, and then covers it.
option(north).  expert(ann, tech).  expert(bob, market).
evidence(survey, north, tech, 5).  briefed((ann; bob), survey).
evidence(rock, north, tech, 2).  evidence(road, north, tech, 1).  briefed(ann, (rock; road)).

expect_at(1, move(ann, (claim(rock; survey); predict(bob, news)))).
