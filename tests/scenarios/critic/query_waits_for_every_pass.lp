option(north). expert(ann, tech). expert(bob, market).
routed(1, review).     logged(1, critic, flag(unexamined(north), query)).
routed(2, speak(ann)). logged(2, ann, pass).
setting(max_turns(0)).

% Bob has never passed.
expect(open(unexamined(north), _any)).
