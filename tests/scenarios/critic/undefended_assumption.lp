% An assumption behind a claim that stands needs a defence that stands.
option(north). expert(ann, tech). expert(bob, market).
evidence((forecast; estimate; unsaid_guess), north, tech, 1). briefed(ann, (forecast; estimate; unsaid_guess)).
assumes(forecast, growth). assumes(estimate, steady_prices). assumes(unsaid_guess, luck).
defends(contract, steady_prices). defends(census, growth). briefed(bob, contract).  % intended
routed(1, speak(ann)). logged(1, ann, claim(forecast; estimate)).
routed(2, speak(bob)). logged(2, bob, back(contract, estimate)).
routed(3, review).     logged(3, critic, flag(undefended_assumption(forecast, growth), query)).
setting(max_turns(0)).

expect(finding(undefended_assumption(forecast, growth), query)).
expect(addressee(undefended_assumption(forecast, growth), ann)).
expect_not(finding(undefended_assumption((estimate; unsaid_guess), _any), _any)).
% It is a question, not a refutation.
expect(accepted(forecast)).
