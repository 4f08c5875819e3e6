% With no news, nothing new waits for the Critic.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(1, unreviewed)).

expect_no_answer_set.
