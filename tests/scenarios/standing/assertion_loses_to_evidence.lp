% An outside speaker's word counts until the scenario's evidence says otherwise, and cannot redefine that evidence.
option(north). expert(ann, tech). expert(guest, market).
reports(dig, soil, clay). evidence(rock, north, tech, 2). briefed(ann, (dig; rock)).
routed(1, speak(guest)).
logged(1, guest, (assert(hunch, fact(soil, sand)); assert(view, favours(north, looks, 4)))).
logged(1, guest, (assert(fear, danger(north, tech, 1)); assert(rock, favours(north, tech, 900)))).
routed(2, speak(ann)). logged(2, ann, claim(dig; rock)).
setting(max_turns(0)).

expect(defeated(hunch); believes(panel, soil, clay); risk_status(fear, north, open)).
expect(total(panel, north, 5)).
