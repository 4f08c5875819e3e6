% What the scenario leaves to a person is an issue only once everyone has been heard.
option(north). expert(ann, tech). evidence(rock, north, tech, 1). briefed(ann, rock).
intends(panel, refer_to_person(permit)).

expect_not_at(1, open(refer_to_person(permit), _any)).
expect_at(2, open(refer_to_person(permit), panel)).
