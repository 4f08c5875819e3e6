% What a rule derives cannot be added up beforehand, so it is refused as the scenario runs.
option(north). expert(ann, tech).
reports(dig, ore, gold). briefed(ann, dig).
scores(V, mine, north, tech, 1500000000) :- believes(V, ore, gold).
setting(max_turns(0)).

expect_refusal("the points that the scenario's rules derive add up to more than 1000000000").
