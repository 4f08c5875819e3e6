% Only an agent can look.
agent(ann). happens(1, enter(ann, hall)). happens(2, change(door, shut, hall)). happens(3, look(zed, door)).

expect_refusal("zed").
