% The keeper saw the pond freeze, and says so when he is asked about it.
option(pond; pool).
expert(keeper, grounds). expert(coach, sport).
happens(1, enter(keeper, park)).  happens(2, change(pond_state, frozen, park)).
evidence(free_entry, pond, sport, 2).  evidence(heated, pool, sport, 1).  briefed(coach, (free_entry; heated)).
rules_out(V, pond) :- believes(V, pond_state, frozen).

expect(logged(2, keeper, (testify(pond_state, frozen); infer(rules_out(pond)))); chosen(pool)).
expect_not(logged(_any, keeper, cannot_answer(_any))).
