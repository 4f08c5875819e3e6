% With no Critic, a review adds nothing.
#include "one_turn.lp".
given(action(0, review); event(0, (adds; news))).

expect_no_answer_set.
