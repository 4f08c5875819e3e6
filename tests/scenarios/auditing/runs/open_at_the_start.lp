% A panel starts with nothing open.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0..1, (expert(ann, tech); open(doubt, tech)))).

expect_no_answer_set.
