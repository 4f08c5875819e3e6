% A meeting is always played again to see what the loss of a claim would do.
under_test(library; "queries/reopened.lp").
option(a).  expert(zoe, plans).  decider(zoe).  points_each(1).

expect(reopened).
