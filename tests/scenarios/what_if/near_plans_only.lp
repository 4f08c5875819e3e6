% Without the claim for the mill, two small works would be better than it, but only one may be added.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp").
given(adopted(mill, full); near_plans_only).
split_budget. budget(4). cost(mill, 4). cost((well; road), 2).
option(mill; well; road). expert(ann, tech).
evidence(flour, mill, tech, 5). evidence(jobs, mill, tech, 3). evidence(water, well, tech, 2).
evidence(trade, road, tech, 2).
briefed(ann, (flour; jobs; water; trade)).
routed(1, speak(ann)). logged(1, ann, claim(flour; jobs; water; trade)).

expect(lost(flour; jobs)).
