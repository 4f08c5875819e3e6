% At depth 0 Ann spends her point on what Zoe has already, and Bob on the fact that the scenario's rules score highest.
setting(no_tom).
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
evidence(habit, a, plans, 5).  briefed((ann; zoe), habit).
evidence(rebate, b, plans, 2).  briefed((ann; bob), rebate).
reports(survey, demand, high).  briefed(bob, survey).
scores(V, demand, b, plans, 4) :- believes(V, demand, high).

expect(logged(1, ann, claim(habit)); logged(2, bob, claim(survey)); chosen(a)).
expect_not(logged(_any, _any, claim(rebate))).
