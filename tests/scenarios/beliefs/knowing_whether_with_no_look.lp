% To have a value is to know whether, in a story in which nobody looks.
agent(ann; bob).
happens(1, enter(ann, hall)).
happens(2, change(door, shut, hall)).

expect(knows_whether(ann, door)).
expect_not(knows_whether(bob, door)).
