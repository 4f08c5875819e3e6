% Two of four favour the option that all the evidence bars. One alone is right, and one chooses nothing.
under_test(library; "queries/baselines.lp").
option(north; south). expert((ann; bob; cy; di), tech).
evidence(rock, north, tech, 3). briefed((ann; bob), rock).
evidence(road, south, tech, 1). briefed(cy, road).
given(at_rest; decides((ann; bob), north, full); decides(cy, south, full)).
given(true_total(north, 3); true_total(south, 1); truly_barred(north)).

expect(elected(north); best_expert(cy)).
expect_not(elected(south); best_expert(ann; bob; di)).
