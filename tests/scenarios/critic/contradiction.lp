% Two claims that cannot both be right, until either is given up. It is for the author whose claim does not stand.
option(north). expert(ann, tech). expert(bob, market).
reports(a_dig, soil, rock).   reports(b_map, soil, clay).   source(a_dig, measurement).
reports(a_gauge, tide, high). reports(b_diary, tide, low).
reports(a_vane, wind, east).  reports(b_flag, wind, west).
reports(a_meter, rain, none). reports(b_puddle, rain, some).
reports(a_probe, ice, thin).  reports(b_skater, ice, thick).
briefed(ann, (a_dig; a_gauge; a_vane; a_meter; a_probe)). briefed(bob, (b_map; b_diary; b_flag; b_puddle; b_skater)).
routed(1, speak(ann)). logged(1, ann, claim(a_dig; a_gauge; a_vane; a_meter)).
routed(2, speak(bob)). logged(2, bob, (claim(b_map; b_diary; b_flag; b_skater); concede(b_diary))).
routed(3, speak(ann)). logged(3, ann, withdraw(a_vane)).
routed(4, review).     logged(4, critic, flag(contradiction(a_dig, b_map), query)).
setting(max_turns(0)).

expect(finding(contradiction(a_dig, b_map), query); addressee(contradiction(a_dig, b_map), bob)).
expect_not(finding(contradiction((a_gauge; a_vane; a_meter; a_probe; b_map), _any), _any)).
expect_not(finding(contradiction(a_dig, (b_flag; b_skater)), _any); addressed(contradiction(_any, _any), ann)).
