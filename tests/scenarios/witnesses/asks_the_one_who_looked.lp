% Ann saw Bob look at the board, and does not know what it said.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).

happens(1, change(road, shut, hills)).
happens(2, enter(ann, depot)).  happens(3, enter(bob, depot)).  happens(4, look(bob, road)).

expect_at(1, move(ann, ask(bob, value_of(road)))).
expect_at(2, move(bob, testify(road, shut))).
