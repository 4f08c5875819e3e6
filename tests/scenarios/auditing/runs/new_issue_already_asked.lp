% Nobody has been asked about an issue that has only just opened.
#include "one_turn.lp".
given(action(0, integrate)).
given(holds(0..1, expert(ann, tech)); holds(1, (open(doubt, tech); asked(ann, doubt)))).

expect_no_answer_set.
