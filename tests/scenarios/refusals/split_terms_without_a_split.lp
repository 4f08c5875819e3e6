option(north; south). expert(ann, tech).
tier(north, pilot, 1, 50). must_fund(north). incompatible(north, south). depends_on(north, south).

expect_refusal("tier(north,pilot,1,50): this applies only when a budget is split").
expect_refusal("must_fund(north): this applies only").
expect_refusal("incompatible(north,south): this applies only").
expect_refusal("depends_on(north,south): this applies only").
