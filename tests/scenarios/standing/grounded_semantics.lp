% A chain, a mutual attack with a dependant, and an argument that attacks itself.
argument(a; b; c; d; e; f; g).
attacks(a, b). attacks(b, c).
attacks(d, e). attacks(e, d). attacks(e, f).
attacks(g, g).

expect(accepted(a; c); defeated(b); contested(d; e; f; g)).
expect_not(accepted(b; d; e; f; g); defeated(a; c; d; e; f; g); contested(a; b; c)).
