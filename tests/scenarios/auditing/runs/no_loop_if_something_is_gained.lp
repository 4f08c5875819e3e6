% The situation after the turn has an atom more, so it is not the same.
#include "one_turn.lp".
given(action(0, integrate); event(0, (idle; waiting))).
given(holds(1, enabled(tom))).

expect_not(loop(_any)).
