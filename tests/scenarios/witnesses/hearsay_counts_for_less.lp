% Ann has a stranger's word that the road is open. It is later than what Bob saw, and counts for less.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).
agent(stranger).

happens(1, enter(bob, depot)).  happens(2, change(road, shut, depot)).
happens(3, tell(stranger, ann, road, open)).

expect(defeated(testimony(ann, road, open, heard(stranger), 3)); chosen(tunnel)).
