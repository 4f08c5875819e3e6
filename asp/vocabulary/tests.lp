% Scenario tests.

%! input expect(Atom)
%! Atom holds in every optimal answer set at the end of the run.
#defined expect/1.

%! input expect_not(Atom)
%! Atom holds in no optimal answer set at the end of the run.
#defined expect_not/1.

%! input given(Atom)
%! Atom is a part of the situation in a test of a policy alone.
#defined given/1.
