% Bob passes on what a driver saw after Ann had left. Her sighting stands, but the panel will not go by it.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).
agent(driver).

happens(1, enter(ann, depot)).     happens(2, change(road, open, depot)).  happens(3, leave(ann)).
happens(4, enter(driver, depot)).  happens(5, change(road, shut, depot)).
happens(6, tell(driver, bob, road, shut)).  cites_step(6, 5).

expect(gap(unconfirmed(testimony(bob, road, shut, heard(driver), 5), ridge))).
expect_outcome(escalated).
