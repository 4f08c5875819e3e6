% In the first edition a witness speaks only to bar the option in front.
option(pond; pool).
expert(keeper, grounds). expert(coach, sport).
happens(1, enter(keeper, park)).  happens(2, change(pond_state, frozen, park)).
evidence(free_entry, pond, sport, 2).  evidence(heated, pool, sport, 1).  briefed(coach, (free_entry; heated)).
rules_out(V, pond) :- believes(V, pond_state, frozen).

happens(3, change(weather, fine, park)).
rules_out(V, pool) :- believes(V, weather, Sky), Sky != fine.
setting(edition(1)).
expect(chosen(pool)).
expect_not(logged(_any, _any, (testify(weather, _any); infer(_any)))).
