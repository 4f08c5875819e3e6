option(north). expert(ann, tech). expert(bob, market).
routed(1, speak(ann)). logged(1, ann, pass).
routed(2, review).     logged(2, critic, flag(unexamined(north), query)).
routed(3, speak(bob)). logged(3, bob, pass).
routed(4, review).     logged(4, critic, flag(missed_prediction(bob, 3, news), note)).
setting(max_turns(0)).

expect(finished(bob)).
expect_not(finished(ann)).
