% A counterexample to no_premature_close: The policy concludes while issue 1 is open.
% Run it with: moot test FILE --policy POLICY

given(unintegrated).
given(finished(expert_1)).
given(had_floor(expert_1)).
given(spoke(expert_1)).
given(expert(expert_1,area_1)).
given(open(issue_1,area_1)).

expect(next(_any)).
expect_not(next(conclude)).
