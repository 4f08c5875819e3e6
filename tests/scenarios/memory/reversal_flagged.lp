% The weights have changed, the evidence has not, and the choice flips. New evidence for the old choice is no cause.
option(north; south).
expert(ann, technical).
weight(market, 5).
evidence(soil, north, technical, 3).
evidence(buyers, south, market, 2).
evidence(drainage, north, technical, 1).
attribute(deed, south, hectares, 10).  % intended
risk(frost, north, technical, 1).  mitigation(fleece, frost).
briefed(ann, (soil; buyers; drainage; deed; frost; fleece)).

remembered(decision(q1), decided(decision(q1), north)).
memory(soil, evidence(recalled(q1, soil), north, technical, 3)).
memory(buyers, evidence(recalled(q1, buyers), south, market, 2)).
memory(deed, attribute(recalled(q1, deed), south, hectares, 10)).
memory(frost, risk(recalled(q1, frost), north, technical, 1)).
memory(fleece, mitigation(recalled(q1, fleece), frost)).
remembered(recalled(q1, Name), Fact) :- memory(Name, Fact).

expect(logged(_any, critic, flag(reversal(decision(q1), north), query))).
expect(finding(reversal(decision(q1), north), query)).
expect(chosen(south)).
