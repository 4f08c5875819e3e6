% One expert decides.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(ann; zoe).
expect_refusal("one expert decides").
