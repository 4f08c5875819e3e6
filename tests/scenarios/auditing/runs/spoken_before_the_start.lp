% Nobody has spoken at the start.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0..1, (expert(ann, tech); spoke(ann)))).

expect_no_answer_set.
