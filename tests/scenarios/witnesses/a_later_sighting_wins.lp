% Ann saw the road shut and left. Bob saw it open again, and corrects her.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).

happens(1, enter(ann, depot)).  happens(2, change(road, shut, depot)).  happens(3, leave(ann)).
happens(4, enter(bob, depot)).  happens(5, change(road, open, depot)).

expect(logged(2, bob, (correct(ann, road, open); infer(readmits(ridge))))).
expect(defeated(testimony(ann, road, shut, by_sight, 2)); believes((ann; panel), road, open); chosen(ridge)).
