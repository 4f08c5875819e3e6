% Recalled facts keep their source and date. Where those do not settle a conflict, the later discussion does.
option(north).
expert(ann, technical).
reports(gauge, river, low).
reports(hearsay, road, shut).  source(hearsay, opinion).
briefed(ann, (gauge; hearsay)).

memory(q1, river, reports(recalled(q1, river), river, high)).
memory(q1, road, (reports(recalled(q1, road), road, open); source(recalled(q1, road), measurement))).
memory(q1, road, (dated(recalled(q1, road), 2024); origin(recalled(q1, road), council))).
memory(q1, size, attribute(recalled(q1, size), north, hectares, 10)).
memory(q2, plot, attribute(recalled(q2, plot), north, hectares, 12)).
memory(D, Name, held(recalled(D, Name), D)) :- memory(D, Name, _).
remembered(recalled(D, Name), Fact) :- memory(D, Name, Fact).

expect(believes(panel, river, low)).
expect(believes(panel, road, open)).
expect(dated(recalled(q1, road), 2024)).
expect(believes(panel, (north, hectares), 12)).
expect_not(contested(_any)).
