option(north; south). expert(ann, tech). split_budget.
evidence(rock, north, tech, 9000000). risk(flood, north, tech, 2000000).
cost(north, 1500000000). tier(south, pilot, 600000000, 50).

expect_refusal("evidence(rock,north,tech,9000000): with these weights, scores and severities may add up to 10000000").
expect_refusal("cost(north,1500000000): costs may add up to 2000000000 at most").
