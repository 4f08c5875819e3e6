% A pass brings no news.
#include "one_turn.lp".
given(holds(0..1, expert(ann, tech)); action(0, speak(ann)); holds(1, spoke(ann))).
given(holds(1, unintegrated); event(0, (passes; news))).

expect_no_answer_set.
