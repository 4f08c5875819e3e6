% For a split, Ann's point is the one that makes an option worth funding.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
split_budget.  budget(10).  cost((a; b), 5).
evidence(habit, a, plans, 2).  evidence(gloom, b, plans, -1).  briefed((ann; zoe), (habit; gloom)).
evidence(boost, a, plans, 9).  evidence(trial, b, plans, 3).  briefed(ann, (boost; trial)).

expect(logged(1, ann, claim(trial)); chosen(a; b)).
