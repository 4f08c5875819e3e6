% Only what has been said, and dates from before the limit, is stale. Once flagged, the flaw defeats the claim.
option(north). expert(ann, tech). expert(bob, market). stale_before(2000).
evidence((old_map; unsaid_map; new_map; undated_map), north, tech, 1).
briefed(ann, (old_map; unsaid_map; new_map; undated_map)).
dated((old_map; unsaid_map), 1990). dated(new_map, 2000).
routed(1, speak(ann)). logged(1, ann, claim(old_map; new_map; undated_map)).
setting(max_turns(2); policy("reviews.lp")).

expect_at(2, move(critic, flag(stale(old_map), blocking))).
expect_not(finding(stale(unsaid_map; new_map; undated_map), _any)).
expect(defeated(old_map); addressee(stale(old_map), ann); open(stale(old_map), tech)).
