% Ann's old survey is flagged, and she has a newer one that disagrees with it.
option(north). expert(ann, tech). stale_before(2000).
reports(old_survey, soil, rock). dated(old_survey, 1990).
reports(new_survey, soil, clay). dated(new_survey, 2020).
briefed(ann, (old_survey; new_survey)).
routed(1, speak(ann)). logged(1, ann, claim(old_survey)).
routed(2, review).     logged(2, critic, flag(stale(old_survey), blocking)).
routed(3, integrate).

expect_at(4, move(ann, revise(old_survey, new_survey))).
expect_not_at(4, move(ann, (concede(_any); claim(_any)))).
