% A bounded loop is put down to its cap, or else to a flag, and code that was not read leaves it unknown.
under_test("queries/loops.lp").
given((on_loop(1, w1); from_loop(1, w1); port_tests(w1, n, cap, "n < 3", "a:1"); port_counts(w1, n, "a:2"))).
given((on_loop(2, w2); port_tests(w2, done, flag, "done", "a:3"); port_sets(w2, done, "a:4"))).
given(on_loop(3, w3)).
given((on_loop(4, w3); from_loop(4, w4); port_way(w4, lost, ""); port_guess(w4, "unread"))).

expect(because(1, bounded, capped(1, n, "n < 3", "a:1", "a:2"))).
expect(because(2, bounded, flagged(2, done, "done", "a:3", "a:4"))).
expect((because(3, bounded, finite(3)); because(4, unknown, unsure(4, "unread")))).
expect_not((because(1, bounded, finite(1)); because(4, bounded, finite(4)))).
