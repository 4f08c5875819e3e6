% Old claims give no cause to turn from what was chosen, and nor does a new claim in its favour.
under_test("critic/reversal.lp").
given(option(north; south); recollected(decided(q1, (north; gone))); in_front(panel, south)).
given(counts(panel, old, north, tech, -1); altered(old); speaks_of(old, option(north))).
given(credits(panel, revised); altered(revised); speaks_of(revised, option(south))).
given(credits(panel, depth); namesake(was, depth, fluent(water)); speaks_of(depth, fluent(water))).
given(says(depth, water, 9); remembered(was, reports(was, water, 9))).

expect(finding(reversal(q1, north), query)).
expect_not(precedent(q1, gone); cause_to_turn(_any)).
