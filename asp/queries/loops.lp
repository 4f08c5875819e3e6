% Why each loop of an app is bounded, or is not. L is a loop, W a way through a node, X a key, and At a file and line.
% A port states port_way(W, Kind, At), where Kind is step, repeat (one more of several parallel runs), inside (a subgraph
% that does not end) or lost (after code that was not read); and what W's code tests, counts, sets, asks and guesses.
% W sets kept(Node, X) if it leaves X as it is, though another way through its Node counts X.
% A loop is bounded, open, unknown, broken where its cap fails, or closed where it has no way out.
% The prover states the ways that are taken on_loop, from_loop's nodes, and which one endless run recurs on and needs.
% Reads:   from_loop/2, needs/2, on_loop/2, port_asks/2, port_counts/3, port_guess/2, port_sets/3, port_tests/5,
%          port_way/3, recurs/2
% Derives: because/3, bounded/1, capped/5, cause/4, changes/3, closed/1, counted/2, decided/2, finite/1, flagged/5,
%          never_raised/4, overrun/4, passes/4, reset/5, skipped/5, skipped_in/7, unheeded/4, unsure/2

%! No run keeps going round {L}.
bounded(L) :- on_loop(L, _), not recurs(L, _).

%! `{Test}` ({At}) caps it, since {X} changes at {Where}.
capped(L, X, Test, At, Where) :- bounded(L), from_loop(L, W), port_tests(W, X, cap, Test, At),
    on_loop(L, V), port_counts(V, X, Where).

%! `{Test}` ({At}) ends it, since {X} changes at {Where}.
flagged(L, X, Test, At, Where) :- bounded(L), on_loop(L, W), port_tests(W, X, _, Test, At), changes(L, X, Where).

%! A way round {L} counts or sets {X} at {Where}.
changes(L, X, Where) :- on_loop(L, V), port_counts(V, X, Where).

%! A way round {L} sets {X} at {Where}.
changes(L, X, Where) :- on_loop(L, V), port_sets(V, X, Where).

%! An endless run round {L} keeps passing the cap {Test} on {X}, at {At}.
passes(L, X, Test, At) :- recurs(L, W), port_tests(W, X, cap, Test, At).

%! An endless run round {L} keeps counting {X}.
counted(L, X) :- recurs(L, W), port_counts(W, X, _).

%! `{Test}` ({At}) should cap this loop, but {X} is reset at {Where}.
reset(L, X, Test, At, Where) :- passes(L, X, Test, At), recurs(L, W), port_sets(W, X, Where), port_counts(_, X, _).

%! `{Test}` ({At}) should cap this loop, but nothing increments {X}.
never_raised(L, X, Test, At) :- passes(L, X, Test, At), not port_counts(_, X, _).

%! `{Test}` ({At}) should cap this loop, but one path skips the increment of {X} at {Where}.
skipped(L, X, Test, At, Where) :- passes(L, X, Test, At), port_counts(_, X, Where), not counted(L, X).

%! `{Test}` ({At}) should cap this loop, but one path through `{Node}` ({Path}) skips the increment of {X} at {Where}.
skipped_in(L, X, Test, At, Where, Node, Path) :- skipped(L, X, Test, At, Where), recurs(L, W),
    port_sets(W, kept(Node, X), Path), Path != Where.

%! `{Test}` ({At}) should cap this loop, but {X} goes past it.
overrun(L, X, Test, At) :- passes(L, X, Test, At), counted(L, X).

%! `{Test}` ({At}) should cap this loop, but one path bypasses that check of {X}.
unheeded(L, X, Test, At) :- counted(L, X), from_loop(L, W), port_tests(W, X, cap, Test, At), not passes(L, X, _, _).

%! It goes on until a model, a tool or a person decides otherwise ({At}).
decided(L, At) :- recurs(L, W), port_asks(W, At).

%! Nothing that happens on it leads out of it.
closed(L) :- recurs(L, _).

%! No run repeats it for ever.
finite(L) :- bounded(L).

%! {Why}.
unsure(L, Why) :- needs(L, W), port_guess(W, Why).

%! {Why}.
unsure(L, Why) :- bounded(L), from_loop(L, W), port_way(W, lost, _), port_guess(W, Why).

%! It is unknown whether {L} ends, which comes before any other cause.
cause(L, 1, unknown, unsure(L, Why)) :- unsure(L, Why).

%! A cap bounds {L}.
cause(L, 2, bounded, capped(L, X, T, A, B)) :- capped(L, X, T, A, B).

%! A flag bounds {L}, which is said if no cap does.
cause(L, 3, bounded, flagged(L, X, T, A, B)) :- flagged(L, X, T, A, B).

%! {L} is bounded, which is said if no key shows why.
cause(L, 4, bounded, finite(L)) :- finite(L).

%! A reset breaks the cap of {L}.
cause(L, 2, broken, reset(L, X, T, A, B)) :- reset(L, X, T, A, B).

%! The cap of {L} reads a key that nothing increments.
cause(L, 3, broken, never_raised(L, X, T, A)) :- never_raised(L, X, T, A).

%! A path through the node that counts for {L} skips the count.
cause(L, 3, broken, skipped_in(L, X, T, A, B, N, P)) :- skipped_in(L, X, T, A, B, N, P).

%! A path round {L} skips the count, which is said if its line is not known.
cause(L, 4, broken, skipped(L, X, T, A, B)) :- skipped(L, X, T, A, B).

%! The count of {L} goes past its cap, which is said if it is not reset.
cause(L, 5, broken, overrun(L, X, T, A)) :- overrun(L, X, T, A).

%! A path round {L} avoids its cap.
cause(L, 5, broken, unheeded(L, X, T, A)) :- unheeded(L, X, T, A).

%! {L} is left to a model, which is said if no cap is broken.
cause(L, 6, open, decided(L, A)) :- decided(L, A).

%! Nothing leaves {L}, which is said if no model decides.
cause(L, 7, closed, closed(L)) :- closed(L).

%! No cause for {L} comes before {Cause}.
because(L, Kind, Cause) :- cause(L, Rank, Kind, Cause), Rank <= Other : cause(L, Other, _, _).
