% A scenario's own rules change who takes a statement: the radio is heard everywhere, and nobody believes gossip.
agent(radio; gossip; ann; bob).
distrusts(bob, radio).

takes_statement(V, T) :- view_follows(V, T), happens(T, announce(radio, _, _)).
ignores_statement(V, T) :- view_hears(V, T), happens(T, tell(gossip, _, _, _)).
ignores_statement(bob, 4).

happens(1, announce(radio, weather, storm)).
happens(2, tell(gossip, ann, weather, sun)).
happens(3, send(m, ann, bob, weather, fog)).
happens(4, deliver(m)).

expect(believes((ann; bob; ((ann, bob), gossip)), weather, storm)).
expect(believes((bob, ann), weather, fog)).
expect(unknown(radio, weather)).
