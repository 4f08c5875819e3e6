% Neither fact does anything alone. With two points Ann spends both on them, and not on the score that moves a total.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(2).
evidence(habit, a, plans, 9).  briefed((ann; zoe), habit).
evidence(rebate, b, plans, 2).
reports(pit, layer, weak).  reports(bulletin, snow, heavy).  briefed(ann, (rebate; pit; bulletin)).
rules_out(V, a) :- believes(V, layer, weak), believes(V, snow, heavy).

expect(logged(_any, ann, claim(pit; bulletin)); chosen(b)).
expect_not(logged(_any, ann, claim(rebate))).
