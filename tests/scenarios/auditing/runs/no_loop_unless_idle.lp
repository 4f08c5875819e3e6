% A turn that uses something up cannot come round for ever.
#include "one_turn.lp".
given(action(0, integrate); event(0, waiting)).

expect_not(loop(_any)).
