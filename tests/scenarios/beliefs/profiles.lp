% Two drivers see the same light. What each does, and is expected to do, turns on its policy and its capabilities.
agent(ann; bob; cy).
has_policy(ann, careful).  has_policy(bob, bold).
has_policy((ann, bob), careful).
has_capability(ann, brake).  has_capability(bob, (brake; honk)).
has_capability((ann, bob), brake).
knows_profile(cy, bob).

intends(V, brake) :- acts_by(V, careful), believes(V, light, amber).
intends(V, speed_up) :- acts_by(V, bold), believes(V, light, amber).
intends(V, honk) :- view_of(V, bob), believes(V, light, amber).

happens(1, enter(ann, road)).
happens(2, enter(bob, road)).
happens(3, enter(cy, road)).
happens(4, change(light, amber, road)).

expect(will_do((ann; (ann, ann); (ann, bob)), brake)).
expect(held_back((bob; (cy, bob); ((bob, cy), bob)), speed_up, incapable)).
expect(will_do(bob, honk)).
expect(held_back((ann, bob), honk, incapable)).
expect(wrong_estimate((ann, bob), (policy; capability))).
expect(no_estimate((bob, ann), policy)).
expect_not(will_do((bob, ann), brake)).
