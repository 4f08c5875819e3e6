% Ann expects bob to say what both have seen in his area. She defers, which is not a pass.
option(north). expert(ann, tech). expert(bob, market). setting(tom_depth(1)).
evidence(buyers, north, market, 2). briefed((ann; bob), buyers).

expect_at(1, move(ann, (defer(bob, market); predict(bob, takes_up(buyers))))).
expect_not_at(1, move(ann, (claim(_any); pass))).
expect_at(2, move(bob, claim(buyers))).
