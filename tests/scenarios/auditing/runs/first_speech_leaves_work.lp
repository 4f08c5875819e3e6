% The Integrator has to see the first speech.
#include "one_turn.lp".
given(holds(0..1, expert(ann, tech)); action(0, speak(ann)); holds(1, spoke(ann))).

expect_no_answer_set.
