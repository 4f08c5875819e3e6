% Without one claim the mill would be better than both small works, but only one of them may be dropped.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp").
given(adopted((well; road), full); near_plans_only).
split_budget. budget(4). cost(mill, 4). cost((well; road), 2).
option(mill; well; road). expert(ann, tech).
evidence(flour, mill, tech, 7). evidence((water; wash), well, tech, 2). evidence((trade; post), road, tech, 2).
briefed(ann, (flour; water; wash; trade; post)).
routed(1, speak(ann)). logged(1, ann, claim(flour; water; wash; trade; post)).

expect_some(lost(water); lost(wash)).
