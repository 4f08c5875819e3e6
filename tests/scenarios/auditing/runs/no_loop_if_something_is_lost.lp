% The situation after the turn lacks an atom of the one before, so it is not the same.
#include "one_turn.lp".
given(action(0, integrate); event(0, (idle; waiting))).
given(holds(0, enabled(tom))).

expect_not(loop(_any)).
