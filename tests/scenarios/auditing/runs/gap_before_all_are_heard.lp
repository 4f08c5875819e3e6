% While bob has not spoken, a speech can open only a question to someone.
#include "one_turn.lp".
given(holds(0..1, expert(ann, tech)); action(0, speak(ann)); holds(1, spoke(ann))).
given(holds(0..1, expert(bob, market)); holds(1, (unintegrated; open(doubt, market)))).

expect_no_answer_set.
