% Ben takes Ada at her word, and she has no belief behind it. She had read what she says of the cat.
under_test((library; "queries/beliefs.lp")).
agent(ada; ben).
happens(1, tell(ada, ben, dog, beagle)).
happens(2, change(cat, tabby, home)).
happens(3, observe(ada, cat)).
happens(4, tell(ada, ben, cat, ginger)).
ask((ben, ada), (dog; cat)).

expect(baseless(happens(1, tell(ada, ben, dog, beagle)), ada, dog, beagle)).
expect_not(baseless(_any, ada, cat, _any)).
