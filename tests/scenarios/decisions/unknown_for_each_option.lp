% The body says which fluents are meant, although nobody speaks of one of them.
option(north; south). expert(ann, tech).
evidence(big, north, tech, 5). evidence(near, south, tech, 1). reports(audit, safe(south), yes).
briefed(ann, (big; near; audit)).
rules_out(V, O) :- option(O), unknown(V, safe(O)).

expect(rules_out(panel, north); chosen(south)).
