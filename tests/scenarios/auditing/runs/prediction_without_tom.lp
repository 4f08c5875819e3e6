% Nobody is expected to have news when there is no theory of mind.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0..1, expert(ann, tech)); holds(1, expected(ann))).

expect_no_answer_set.
