% A dispute over one fact of a report is about that part of it, and its author can give up that part alone.
under_test(library; "queries/graph*.lp").
given(graph_drawing((0..2; end))).

option(van).  expert(ann, tech).  expert(bob, tech).
reports(sheet, seats, 9; sheet, brakes, failed).  reports(recount, seats, 8).  source(recount, measurement).
briefed(ann, sheet).  briefed(bob, recount).
routed(1, speak(ann); 2, conclude).
logged(1, ann, (claim(sheet); amend(sheet, seats, recount))).

expect(graph_edge(end, argument(line(sheet, seats)), part_of, claim(sheet))).
expect(graph_edge(end, claim(recount), attacks(_any), argument(line(sheet, seats)))).
expect(graph_edge(1, agent(ann), gives_up(on(english(seats))), claim(sheet))).
expect_not(graph_edge(_any, _any, (gives_up; attacks(_any)), claim(sheet))).
