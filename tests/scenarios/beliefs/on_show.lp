% An entry shows what is on show to all who are then there. One who misses a change is assumed to have seen it.
agent(ann; bob; cy).
on_show(door, hall).

happens(-5, change(door, shut, hall)).
happens(0, enter(ann, hall)).
happens(1000000, enter(bob, hall)).
happens(1000001, change(door, open, hall)).  misses(bob, 1000001).  spies(cy, 1000001).
happens(1000002, leave(cy)).

ask_at((ann, bob), door, (0; 1000000)).
was(T, X) :- holds_at(door, X, T).

expect(unknown_at((ann, bob), door, 0)).
expect(believes_at((ann, bob), door, shut, 1000000)).
expect(was(0, shut)).  expect(was(1000002, open)).
expect(believes((bob; (bob, ann)), door, shut)).
expect(believes(((ann, bob); (cy, bob)), door, open)).
expect(belief_basis(bob, door, 1000000, first_hand, sighting, 1000000, 100)).
expect(belief_visible_to(ann, door, (ann; bob; cy))).
