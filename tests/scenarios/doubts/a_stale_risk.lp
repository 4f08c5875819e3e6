% An old risk is in doubt, and could sink the leader.
option(punt; skiff). expert(ola, safety).
evidence(roomy, punt, safety, 5). evidence(light, skiff, safety, 4).
risk(sinks, punt, safety, 100). dated(sinks, 2019). stale_before(2020).
briefed(ola, (roomy; light; sinks)).

expect(gap(unconfirmed(sinks, punt)); supposing(_any, (real(sinks); unreal(sinks)))).
expect_outcome(escalated).
