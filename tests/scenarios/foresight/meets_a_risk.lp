% Ann expects Bob to raise a risk in his own area. She leaves it to him, and offers her answer ahead of it.
option(north).  expert(ann, tech).  expert(bob, law).
evidence(trial, north, tech, 3).  risk(suit, north, law, 2).  mitigation(waiver, suit).
briefed(ann, (trial; suit; waiver)).  briefed(bob, suit).

expect_at(1, move(ann, forestall(bob, suit, waiver))).
expect_at(2, move(bob, raise(suit))).
