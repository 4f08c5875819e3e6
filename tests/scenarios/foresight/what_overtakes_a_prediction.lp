% Turn 1 made each prediction, and turn 3 failed it. Each peer shows one kind of news, or of no news.
under_test("critic/overtaken.lp").
given(expert(asked; idle)).
given(put_to(asked, why, 2); first_said(memo, 2); first_said(late, 3); weighty(late)).
given(unmet(ann, (asked; idle; replier), 3, (nothing; news)); unmet(ann, (replier; stale), 3, favours(south))).
given(unmet(ann, stale, 3, nothing)).
given(predicted(1, ann, (asked; idle; replier; stale; met), kind, (nothing; news; favours(south)))).
given(next_turn((asked; idle; replier; stale; met), 1, 3)).
given(unmet(ann, unpredicted, 3, nothing); next_turn(unpredicted, 1, 3); put_to((unpredicted; met), why, 2)).
given(unmet(ann, untested, 3, nothing); predicted(1, ann, untested, kind, nothing); put_to(untested, why, 2)).
given(logged(3, replier, rebut(reply, memo)); logged(3, stale, rebut(reply, old))).

expect(overtaken(ann, (asked; replier), 3, nothing)).
expect_not(overtaken(_any, (idle; stale; met; unpredicted; untested), _any, _any)).
expect_not(overtaken(_any, _any, _any, (news; favours(south)))).
