% Nothing says whether the leaflet is older than what Bob saw, so neither wins, and the panel escalates.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).
reports(leaflet, road, open).  briefed(ann, leaflet).

happens(1, enter(bob, depot)).  happens(2, change(road, shut, depot)).

expect(contested(leaflet; testimony(bob, road, shut, by_sight, 2))).
expect_outcome(escalated).
