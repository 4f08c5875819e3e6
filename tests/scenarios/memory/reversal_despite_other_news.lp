% News that favours an option at the back, or tells against the new leader, is no cause to turn from the old choice.
option(north; south; west).
expert(ann, technical).
remembered(decision(q1), decided(decision(q1), north)).
remembered(recalled(q1, sun), evidence(recalled(q1, sun), south, technical, 5)).
evidence(road, west, technical, 1).  evidence(wind, south, technical, -1).  briefed(ann, (road; wind)).

expect(flagged(reversal(decision(q1), north))).
expect(chosen(south)).
