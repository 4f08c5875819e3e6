% A point that does not bear on the decision gets only a note, and none if it is cited, backed or itself a backing.
option(north). expert(ann, tech). expert(bob, market).
reports(dig, soil, rock). briefed(ann, dig).  % intended
routed(1, speak(ann)).
logged(1, ann, (assert((bare; cited; backed; backing), point("It looks fine.")); cite(cited, "the brochure"))).
logged(1, ann, back(dig, backed)).
routed(2, speak(bob)). logged(2, bob, assert(sourced_score, favours(north, tech, 1))).
logged(2, bob, cite(sourced_score, "x")).
routed(3, speak(ann)). logged(3, ann, back(backing, dig)).
setting(max_turns(0)).

expect(finding(unsupported(bare), note); addressed(unsupported(bare), ann)).
expect_not(finding(unsupported(bare), blocking); finding(unsupported(cited; backed; backing; sourced_score), _any)).
expect_not(addressed(unsupported(cited; backed; dig), _any); addressed(unsupported(bare), bob)).
