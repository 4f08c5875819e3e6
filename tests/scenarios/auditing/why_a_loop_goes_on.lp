% A cap that fails is told apart from a model that decides, and a run that needs a guess leaves the loop unknown.
under_test("queries/loops.lp").
given((port_tests(test, n, cap, "n < 3", "a:1"); port_counts(count, n, "a:2"); port_sets(zero, n, "a:3"))).
given((port_tests(other, m, cap, "m < 3", "a:4"); port_asks((ask; test), "a:5"); port_guess(guess, "unread"))).
given((recurs(1, (test; count; zero)); recurs(2, other); recurs(3, test); recurs(4, (test; count)))).
given((recurs(5, count); from_loop(5, test); recurs(6, ask); recurs(7, count); recurs(8, ask); needs(8, guess))).
given((recurs(9, (test; keep)); port_sets(keep, kept(write, n), "a:6"))).

expect(because(1, broken, reset(1, n, "n < 3", "a:1", "a:3"))).
expect(because(2, broken, never_raised(2, m, "m < 3", "a:4"))).
expect(because(3, broken, skipped(3, n, "n < 3", "a:1", "a:2"))).
expect(because(9, broken, skipped_in(9, n, "n < 3", "a:1", "a:2", write, "a:6"))).
expect((because(4, broken, overrun(4, n, "n < 3", "a:1")); because(5, broken, unheeded(5, n, "n < 3", "a:1")))).
expect((because(6, open, decided(6, "a:5")); because(7, closed, closed(7)); because(8, unknown, unsure(8, "unread")))).
expect_not((because(3, open, decided(3, "a:5")); because(8, open, decided(8, "a:5")))).
