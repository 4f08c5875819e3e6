% Each of these has room for one value.
option(north). expert(ann, tech). expert(bob, market). split_budget.
evidence(rock, north, tech, (1; 2)). mitigation(dyke, flood).
cost(north, (1; 2)). weight(tech, (1; 2)). budget(1; 2). allowance(1; 2). tier(north, pilot, (1; 2), 50).
source(rock, (model; opinion)). source_rank(audit, (1; 2)). dated(rock, (1; 2)).
cares(ann, tech, (1; 2)). thinks_cares(ann, bob, tech, (1; 2)). tolerance(ann, (1; 2)).

expect_refusal("there can be only one value, and the scenario also has evidence(rock,north,tech,1)").
expect_refusal("also has cost(north,1)").
expect_refusal("also has weight(tech,1)").
expect_refusal("also has budget(1)").
expect_refusal("also has allowance(1)").
expect_refusal("also has tier(north,pilot,1,50)").
expect_refusal("also has source(rock,model)").
expect_refusal("also has source_rank(audit,1)").
expect_refusal("also has dated(rock,1)").
expect_refusal("also has cares(ann,tech,1)").
expect_refusal("also has thinks_cares(ann,bob,tech,1)").
expect_refusal("also has tolerance(ann,1)").
