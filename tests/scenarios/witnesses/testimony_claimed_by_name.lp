% A seat may say its testimony by the name that its briefing gives it.
option(pond; pool). expert(ann, sport).
happens(1, enter(ann, park)). happens(2, change(water, frozen, park)).
rules_out(V, pond) :- believes(V, water, frozen).
routed(1, speak(ann)). logged(1, ann, claim(testimony(ann, water, frozen, by_sight, 2))).
setting(max_turns(0)).

expect(testified(1, ann, water, frozen); believes(panel, water, frozen)).
