% A speaker does not turn to the option that its own turn proves to fail.
option(gas_kiln; wood_kiln).
expert(potter, craft). expert(agent, price).
requirement(hot, craft).  threshold(hot, degrees, at_least(1200)).
attribute(firing, gas_kiln, degrees, 1000).  attribute(log_book, wood_kiln, degrees, 1300).
attribute(leaflet, gas_kiln, degrees, 1250).  undercuts(misprint, leaflet).
evidence(quote, gas_kiln, price, 3).
briefed(potter, (firing; log_book; misprint)).  briefed(agent, (leaflet; quote)).

expect(logged(_any, potter, infer(fails(gas_kiln, hot))); chosen(wood_kiln)).
expect_not(logged(_any, potter, (prefer(gas_kiln); reconsider(_any, gas_kiln)))).
