% Saying a claim, a risk or an assertion again is repetition. Using a claim again as an answer is not.
option(north). expert(ann, tech). expert(bob, market).
evidence((rock; road; rail), north, tech, 1). risk(flood, north, tech, 1).
briefed((ann; bob), (rock; road; rail; flood)).
routed(1, speak(ann)). logged(1, ann, (claim(rock; road); raise(flood); assert(view, point("Fine.")))).
routed(2, speak(bob)).
logged(2, bob, (claim(rock; rail); raise(flood); assert(view, point("Fine.")); answer(road, why))).
setting(max_turns(0)).

expect(finding(repetition(bob, (rock; flood; view), 2), note); addressed(repetition(bob, rock, 2), bob)).
expect_not(finding(repetition(ann, _any, _any), _any); finding(repetition(_any, (road; rail), _any), _any)).
