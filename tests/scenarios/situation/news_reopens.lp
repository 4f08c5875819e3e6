% A claim after the close of a round calls for another review and summary, and undoes an earlier pass.
option(north). expert(ann, tech). expert(bob, market). expert(cy, money).
evidence(buyers, north, market, 1). briefed(bob, buyers).
routed(1, speak(ann)). logged(1, ann, pass).
routed(2, review).
routed(3, integrate).
routed(4, speak(bob)). logged(4, bob, claim(buyers)).
routed(5, speak(cy)).  logged(5, cy, pass).
setting(max_turns(0)).

expect(unreviewed; unintegrated; finished(cy)).
expect_not(finished(ann; bob)).
