% The witnesses differ and both are out of date. Bob asks Ann, who can check, to look again.
option(ridge; tunnel).  expert(ann, money).  expert(bob, roads).
evidence(short, ridge, money, 3).  briefed(ann, short).
rules_out(V, ridge) :- believes(V, road, shut).
has_capability(ann, check(road)).
accepts_evidence(bob, road, (sighting; measurement)).

happens(1, enter(ann, depot)).  happens(2, change(road, shut, depot)).  happens(3, leave(ann)).
happens(4, enter(bob, depot)).  happens(5, change(road, open, depot)).  happens(6, leave(bob)).
happens(7, change(road, shut, depot)).

expect(logged(2, bob, ask(ann, look_again(road))); logged(_any, ann, recheck(road, shut)); chosen(tunnel)).
expect(believes(bob, road, shut)).
