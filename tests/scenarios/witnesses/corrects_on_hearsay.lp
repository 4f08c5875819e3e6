% Ann thinks that Bob is out of date, and has only a driver's word for it. At depth 0 she would not think of him.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).
agent(driver).

happens(1, enter(ann, depot)).  happens(2, enter(bob, depot)).  happens(3, change(road, open, depot)).
happens(4, tell(driver, ann, road, shut)).

expect_at(1, move(ann, correct(bob, road, shut))).
