option(north). expert(ann, tech).
evidence(forecast, north, tech, 3). rests_on(forecast, census). undercuts(recount, census).
briefed(ann, (forecast; census; recount)).
routed(1, speak(ann)). logged(1, ann, claim(forecast; census; recount)).
setting(max_turns(0)).

expect(defeated(census; forecast); total(panel, north, 0)).
