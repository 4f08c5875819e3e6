% A gap that its specialist could not fill starts another round.
setting(policy("paper")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(open(why, tech); had_floor(ann); asked(ann, why)).

expect(next(integrate)).
