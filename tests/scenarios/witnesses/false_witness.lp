% Ann testifies to what she never saw or heard, and the Critic says so.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).

happens(1, enter(bob, depot)).  happens(2, change(road, shut, depot)).
routed(1, speak(ann)).  logged(1, ann, testify(road, open)).
routed(2, speak(bob)).  logged(2, bob, pass).

expect_at(3, finding(unseen(ann, testimony(ann, road, open, by_nothing, 0)), blocking)).
