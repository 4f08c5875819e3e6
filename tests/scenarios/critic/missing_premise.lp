% A claim whose premise nobody has said is unsupported. Saying the premise mends it.
option(north). expert(ann, tech). expert(bob, market).
evidence((forecast; estimate; unsaid_guess), north, tech, 1). briefed(ann, (forecast; estimate; unsaid_guess)).
rests_on(forecast, census). rests_on(estimate, quote). rests_on(unsaid_guess, hunch). briefed(bob, quote).
routed(1, speak(ann)). logged(1, ann, claim(forecast; estimate)).
routed(2, review).     logged(2, critic, flag((unsupported(forecast, census); unsupported(estimate, quote)), blocking)).
routed(3, speak(bob)). logged(3, bob, back(quote, estimate)).
setting(max_turns(0)).

expect(finding(unsupported(forecast, census), blocking); defeated(forecast)).
expect(addressee(unsupported(forecast, census), ann)).
expect(accepted(estimate)).
expect_not(finding(unsupported((estimate; unsaid_guess), _any), _any); finding(unsupported(_any), _any)).
