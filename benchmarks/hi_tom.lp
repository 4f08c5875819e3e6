% Hi-ToM's conventions for nested views, where they differ from Moot's. It goes with hi_tom_trust.lp.

%! A statement changes a view of order 2 only if it pairs the speaker with a hearer.
ignores_statement((A, B), T) :- view_hears((A, B), T), agent(A), speaker(T, S), S != A, S != B.

%! A statement changes no view of order 3 or more.
ignores_statement(((V, A), B), T) :- view_hears(((V, A), B), T).
