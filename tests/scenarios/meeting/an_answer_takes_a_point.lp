% Asked whether b meets the requirement, Ann spends her second point on the answer, although she has weightier news.
option(a; b).  expert(ann, plans).  expert(zoe, money).
decider(zoe).  points_each(2).
requirement(strong, plans).  threshold(strong, load, at_least(40)).
attribute(test_a, a, load, 44).  attribute(test_b, b, load, 20).
evidence(grant, b, money, 20).  briefed(zoe, (grant; test_a)).
evidence((speed; looks), a, plans, 5).  briefed(ann, (speed; looks; test_b)).
routed(1, speak(ann)).  logged(1, ann, claim(speed)).

expect(logged(_any, ann, answer(test_b, whether(b, strong))); chosen(a)).
