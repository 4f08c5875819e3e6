% Nobody was briefed on the best evidence, so it is never said and never counts.
option(north; south). expert(ann, tech).
evidence(rock, north, tech, 1). briefed(ann, rock).
evidence(gold, south, tech, 99).  % intended

expect(chosen(north); total(panel, south, 0)).
