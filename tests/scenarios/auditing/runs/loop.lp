% An idle turn that changes nothing can come round for ever.
#include "one_turn.lp".
given(action(0, integrate); event(0, (idle; waiting))).

expect_some(loop(0); repeated(0)).
