% The engine's questions are free until it assumes them.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(asking).
option(van).  expert(ann, ops).  requirement(safe, ops).  risk(rust, van, ops, 1).  mitigation(paint, rust).

expect_some(held_pays(16, paint)).
