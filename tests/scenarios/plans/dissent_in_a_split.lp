% Ann rates the pool as the panel does, and it does not fit. Bob, who cares for sport, rates the pitch otherwise.
option(pool; pitch; hall).  expert(ann, use).  expert(bob, sport).  cares(bob, sport, 3).  split_budget.  budget(5).
cost(pool, 9).  cost((pitch; hall), 5).
evidence(swims, pool, use, 6).  evidence(goals, pitch, sport, 3).  evidence(plays, hall, use, 4).
briefed((ann; bob), (swims; goals; plays)).
routed(1, speak(ann); 2, speak(bob); 3, conclude).
logged(1, ann, (claim(swims; goals; plays); prefer(pool))).  logged(2, bob, prefer(pitch)).

expect(chosen(hall); dissent(bob, pitch)).
expect_not(dissent(ann, _any)).
