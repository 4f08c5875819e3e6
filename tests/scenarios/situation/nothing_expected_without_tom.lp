% With no theory of mind, a prediction from a seat does not bear on the route.
option(north). expert((ann; bob), tech).
routed(1, speak(ann)). logged(1, ann, predict(bob, news)).
setting(no_tom; max_turns(0)).

expect(spoke(ann)).
expect_not(expected(bob)).
