% Ann guesses from bob's role that he doubles the market, and has her own idea of cy. Neither is so.
option(north; south). expert(ann, tech). expert(bob, market). expert(cy, money).
evidence(rock, north, tech, 3). evidence(buyers, south, market, 2). briefed((ann; bob; cy), (rock; buyers)).
thinks_cares(ann, cy, tech, 0).

expect_at(1, move(ann, predict((bob; cy), favours(south)))).
expect(stance((bob; cy), north)).
