% The stored graph of a discussion in which every kind of thing is said.
under_test(library; "queries/graph*.lp").
given(graph_drawing((0..6; end))).  given((graph_chosen(north); enabled(critic); at_rest)).

option(north; south).  expert(ann, soil).  expert(bob, market).  stale_before(2020).
evidence(loam, north, soil, 9).  source(loam, measurement).  evidence(rumour, south, soil, -1).  source(rumour, opinion).
evidence(census, south, market, 2).  dated(census, 2010).  attribute(survey, north, acres, 40).
risk(flood, north, soil, 2).  mitigation(levee, flood).
remembered(before, decided(before, north)).
scores(V, size, north, soil, 1) :- believes(V, (north, acres), 40).
endangers(V, toil, north, soil, 1) :- believes(V, (north, acres), 40).
argument(doubt; reply).  attacks(doubt, reply; reply, doubt).
briefed(ann, (loam; flood; levee; survey)).  briefed(bob, (rumour; census)).

routed(1, speak(ann); 2, speak(bob); 3, review; 4, integrate; 5, speak(bob); 6, conclude).
logged(1, ann, (claim(loam); raise(flood); mitigate(levee, flood); back(survey, loam);
    ask(bob, price); predict(bob, news))).
logged(2, bob, (rebut(rumour, loam); concede(loam); answer(census, price); cannot_answer(yield); prefer(south);
    assert(hail, danger(south, soil, 1)); assert(hunch, speaks_for(south, market));
    assert(tip, favours(south, market, 1)); assert(note, fact(rain, heavy));
    assert(qualm, speaks_against(north, market)); assert(fear, threatens(north, market)); accept(hail))).
logged(3, critic, flag(stale(census), blocking)).
logged(4, integrator, recall(before)).
logged(5, bob, (revise(census, tip); withdraw(hunch); prefer(north))).

% An objection from a weaker source is on record and is no attack. Only its author can give up a claim.
expect(graph_edge(2, claim(rumour), objects_to(move(rebut)), claim(loam))).
expect_not(graph_edge(_any, claim(rumour), attacks(_any), claim(loam))).
expect(graph_edge(end, finding(stale(census)), attacks(_any), claim(census))).
expect(graph_edge(5, agent(bob), gives_up, claim(census))).
expect_not(graph_edge(_any, _any, gives_up, claim(loam))).

expect(graph_edge(5, agent(bob), leaves(since(2)), option(south))).
expect(graph_edge(end, decision, sets_aside(standing(withdrawn)), claim(hunch))).
expect(graph_edge(end, decision, judges(standing(contested)), argument(doubt))).
expect(graph_node(0, risk(flood); 2, risk(hail); end, risk(toil); end, consideration(size))).
expect(graph_property(claim(hunch), facts(speaks_for(hunch, south, market)))).
