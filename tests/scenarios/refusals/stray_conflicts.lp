option(north). expert(ann, tech). evidence(rock, north, tech, 1).
argument(doubt). attacks(doubt, rokc). conflicts(rock, rock).

expect_refusal("rokc is neither an argument nor evidence").
expect_refusal("rock cannot conflict with itself").
