% Ann speaks and is not spent, so she was allowed more than one turn. The run goes as far as the fault.
#include "one_turn.lp".
given(holds(0..1, expert(ann, tech)); action(0, speak(ann)); holds(1, spoke(ann))).
given(holds(1, unintegrated)).

expect(length(1); first_work(0, unintegrated)).
expect_not(allowed_turns(1); loop(_any)).
