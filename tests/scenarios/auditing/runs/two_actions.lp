% A run cannot go through a situation in which the policy has no single action.
#include "one_turn.lp".
given(action(0, (review; integrate))).

expect_no_answer_set.
