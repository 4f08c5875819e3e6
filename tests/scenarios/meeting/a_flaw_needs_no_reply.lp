% The Critic's flag defeats Ann's stale figure, and nobody is called back to concede it or to speak against the leader.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
stale_before(2020).
evidence(boom, a, plans, 9).  dated(boom, 2001).  briefed(ann, boom).
evidence(trial, b, plans, 2).  briefed(bob, trial).

expect(flagged(stale(boom)); defeated(boom); chosen(b)).
expect_not(flagged(one_sided(_any)); logged(_any, ann, concede(boom))).
