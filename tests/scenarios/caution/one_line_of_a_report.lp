% A correction to one line of a report leaves its other lines standing.
option(red_van; blue_van).
expert(mechanic, safety). expert(clerk, price).
attribute(inspection, red_van, brakes, failed).  attribute(inspection, blue_van, seats, 3).  dated(inspection, 1).
attribute(recount, blue_van, seats, 2).  dated(recount, 2).
evidence(quote, red_van, price, 2).  evidence(quote, blue_van, price, 1).
briefed(mechanic, inspection).  briefed(clerk, (recount; quote)).
rules_out(V, O) :- believes(V, (O, brakes), failed).

expect(chosen(blue_van); accepted(inspection); defeated(line(inspection, (blue_van, seats)))).
expect(believes(panel, (blue_van, seats), 2)).
expect_not(believes((panel; mechanic), (blue_van, seats), 3)).
expect(logged(_any, mechanic, amend(inspection, (blue_van, seats), recount))).
