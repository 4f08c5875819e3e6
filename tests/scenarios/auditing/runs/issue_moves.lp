% An issue keeps its area.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0, open(doubt, tech)); holds(1, open(doubt, law))).

expect_no_answer_set.
