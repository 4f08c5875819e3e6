% A question is open until it is answered or declined. It is for the one who was asked, in the area that it asks about.
option(north; south). expert(ann, tech). expert(bob, (market; sales)). expert(cy, money).
evidence(rent, north, money, 1). briefed(cy, rent).
routed(1, speak(ann)). logged(1, ann, (ask(bob, about(north, sales)); ask(cy, about((north; south), money)))).
routed(2, speak(cy)).  logged(2, cy, (answer(rent, about(north, money)); cannot_answer(about(south, money)))).
setting(max_turns(0)).

expect(open(question(bob, about(north, sales)), sales)).
expect(addressee(question(bob, about(north, sales)), bob)).
expect_not(open(question(bob, _any), (market; panel; money; tech)); open(question(cy, _any), _any)).
expect_not(addressee(_any, (ann; cy))).
