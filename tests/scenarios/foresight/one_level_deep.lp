% At depth 1 Ann says only what Bob lacks, and expects him to open with what both have read.
option(north).  expert(ann, tech).  expert(bob, tech).  setting(tom_depth(1)).
evidence(survey, north, tech, 5).  briefed((ann; bob), survey).
evidence(rock, north, tech, 2).  evidence(road, north, tech, 1).  briefed(ann, (rock; road)).

expect_at(1, move(ann, (claim(rock; road); predict(bob, takes_up(survey))))).
