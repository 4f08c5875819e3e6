option(north). expert(critic, tech). expert((ann, bob), market).

expect_refusal("the name critic is taken by a part of every panel").
expect_refusal("an expert cannot be named by a pair").
