option(north). expert(ann, tech).

expect_at(1, finding(unexamined(north), query)).
expect_not_at(1, move(critic, _any)).
