% An infeasible case names what bars each option.
option(dear; swamp). expert(ann, tech). budget(5). cost(dear, 6).
reports(dig, soil, mud). briefed(ann, dig).
rules_out(V, swamp) :- believes(V, soil, mud).

expect(clash(barred(dear, over_budget); barred(swamp, ruled_out))).
expect_not(chosen(_any); tied(_any)).
