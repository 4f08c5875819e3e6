% A gap goes to its specialist and feedback to its addressee, once in a round.
setting(policy("paper")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(open(why, tech); addressee(why, ann); had_floor(ann); open(how, law)).

expect(next(speak(bob))).
