% Even a round with no claims is reviewed and summed up.
option(north). expert(ann, tech). expert(bob, market).
routed(1, speak(ann)). logged(1, ann, pass).
setting(max_turns(0)).

expect(spoke(ann); finished(ann); had_floor(ann); unreviewed; unintegrated).
expect_not(spoke(bob); finished(bob); had_floor(bob); spent(_any)).
