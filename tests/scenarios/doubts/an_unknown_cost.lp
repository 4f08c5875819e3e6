% The punt has no cost, and its rival has.
option(punt; skiff). expert(ola, safety). budget(10). cost(skiff, 5).
evidence(roomy, punt, safety, 9). evidence(light, skiff, safety, 1).
briefed(ola, (roomy; light)).

expect(gap(unknown_cost(punt)); supposing(_any, (cheap(punt); dear(punt)))).
expect_outcome(escalated).
