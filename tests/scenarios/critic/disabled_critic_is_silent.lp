% Even if a policy gives it the floor.
option(north). expert(ann, tech).
setting(no_critic; policy("reviews.lp")).

expect_not_at(1, move(critic, _any)).
