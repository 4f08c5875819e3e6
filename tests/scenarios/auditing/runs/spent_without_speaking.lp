% Only speaking uses up an allowance.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0..1, expert(ann, tech)); holds(1, spent(ann))).

expect_no_answer_set.
