% A log cannot have more points than are allowed.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
points_each(1).
evidence((x; y), a, plans, 1).  briefed(ann, (x; y)).
routed(1, speak(ann)).  logged(1, ann, claim(x; y)).
expect_refusal("ann has no points left").
