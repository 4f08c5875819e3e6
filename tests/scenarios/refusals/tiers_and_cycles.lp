option(north; south; west). expert(ann, tech). split_budget.
tier(north, full, 1, 50). tier(south, gilded, 1, 101).
task((dig; build), west). precedes(dig, build). precedes(build, dig).
depends_on(north, south). depends_on(south, north).

expect_refusal("give this tier another name").
expect_refusal("a tier gains 100 per cent at most").
expect_refusal("dig and build would each have to come first").
expect_refusal("north and south would each have to come first").
