% The first edition keeps its moves, and not its wrong choice.
option(red_van; blue_van).
expert(mechanic, safety). expert(clerk, price).
attribute(inspection, red_van, brakes, failed).  attribute(inspection, blue_van, seats, 3).  dated(inspection, 1).
attribute(recount, blue_van, seats, 2).  dated(recount, 2).
evidence(quote, red_van, price, 2).  evidence(quote, blue_van, price, 1).
briefed(mechanic, inspection).  briefed(clerk, (recount; quote)).
rules_out(V, O) :- believes(V, (O, brakes), failed).

setting(edition(1)).
expect(chosen(blue_van); logged(_any, mechanic, revise(inspection, recount))).
