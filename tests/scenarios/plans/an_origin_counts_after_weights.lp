% Of two findings of one trial, that which is worth more after weights counts.
option(punt; skiff). expert(ola, (safety; looks)). weight(safety, 5).
evidence(stable, punt, safety, 2). origin(stable, trial).
evidence(light, skiff, looks, 6).
evidence(pretty, punt, looks, 3). origin(pretty, trial).
briefed(ola, (stable; light; pretty)).

expect(chosen(punt); total(panel, punt, 10)).
