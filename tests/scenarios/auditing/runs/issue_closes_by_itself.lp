% Only an expert closes an issue.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0, open(doubt, tech))).

expect_no_answer_set.
