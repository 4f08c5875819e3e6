% Ann says the better of two conflicting findings first, and then has no reason to say the worse.
option(north). expert(ann, tech).
evidence(looks_firm, north, tech, 9). source(looks_firm, opinion).
evidence(borehole, north, tech, -2).  source(borehole, measurement).
evidence(road, north, tech, 1).
conflicts(looks_firm, borehole). briefed(ann, (looks_firm; borehole; road)).

expect_at(1, move(ann, claim(borehole; road))).
expect_not(argument(looks_firm)).
