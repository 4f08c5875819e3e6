% The Integrator only sums up.
#include "one_turn.lp".
given(action(0, integrate)).
given(event(0, adds)).

expect_no_answer_set.
