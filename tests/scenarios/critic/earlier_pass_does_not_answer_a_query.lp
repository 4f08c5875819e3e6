option(north). expert(ann, tech). expert(bob, market).
routed(1, speak(bob)). logged(1, bob, pass).
routed(2, review).     logged(2, critic, flag(unexamined(north), query)).
routed(3, speak(ann)). logged(3, ann, pass).
setting(max_turns(0)).

% Bob passed before the question was put.
expect(open(unexamined(north), _any)).
