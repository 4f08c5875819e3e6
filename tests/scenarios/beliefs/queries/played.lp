% Once the acts are played, a step may have the event that a deed brings about, but not those of two deeds.
under_test(library; "checks/deeds.lp"; "checks/events.lp").
given(played; willed(a, go, (1; 2)); willed(a, stay, 2)).

agent(a; b).
intends(V, (go; stay)) :- view_of(V, b).
brings_about(go, leave(a)).  brings_about(stay, enter(a, p)).
happens(1..2, act(a)).

expect(done_at(1); fault(happens(2, act(a)), two_deeds(go, stay))).
expect_not(fault(happens(1, _any), _any)).
