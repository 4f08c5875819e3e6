% Two small options beat the single best one, and what is left buys a pilot of it.
option(big; small; tiny; useless). expert(ann, tech). split_budget. budget(10).
cost(big, 9). cost(small, 5). cost(tiny, 3). cost(useless, 0). tier(big, pilot, 2, 20).
evidence(b, big, tech, 10). evidence(s, small, tech, 7). evidence(t, tiny, tech, 4). briefed(ann, (b; s; t)).
routed(1, speak(ann)). logged(1, ann, claim(b; s; t)).
routed(2, conclude).

expect(funded(small, full, 5); funded(tiny, full, 3); funded(big, pilot, 2)).
expect_not(chosen(useless); funded(big, full, _any); tied(_any)).
