% Scenario tests. In an expected atom, the constant _any stands for any term.

%! input expect(Atom)
%! Atom holds in every optimal answer set at the end of the run.
#defined expect/1.

%! input expect_not(Atom)
%! Atom holds in no optimal answer set at the end of the run.
#defined expect_not/1.

%! input expect_some(Atom)
%! Atom holds in at least one optimal answer set at the end of the run.
#defined expect_some/1.

%! input expect_only(Pattern)
%! At the end, no atom fits Pattern but those that expect/1 lists.
#defined expect_only/1.

%! input expect_at(Turn, Atom)
%! Atom holds as Turn is taken. Turn is a number, last, or _any for at least one turn.
#defined expect_at/2.

%! input expect_not_at(Turn, Atom)
%! Atom does not hold as Turn is taken. Turn is a number, last, or _any for every turn.
#defined expect_not_at/2.

%! input expect_outcome(Outcome: concluded|escalated|turn_limit)
%! The discussion ends in Outcome.
#defined expect_outcome/1.

%! input expect_no_answer_set
%! The run comes to a program that has no answer set.
#defined expect_no_answer_set/0.

%! input expect_no_answer_set(Words: string)
%! It has none, and one of the constraints that clash has Words in its sentence or its text.
#defined expect_no_answer_set/1.

%! input expect_refusal(Words: string)
%! The scenario is refused as bad input, with Words in the message. Write it as a plain fact.
#defined expect_refusal/1.

%! input given(Atom)
%! Atom is a part of the situation in a test of a policy alone, or an input of the rules under test.
#defined given/1.

%! input given(Step, Atom)
%! Atom is a part of the situation at one Step of a run, in a test of a policy alone. For a team, it is
%! signal(S) or pick(Action), and Step is a turn, a member or _any.
#defined given/2.

%! input expect_departure(Step, Action)
%! For at least one of these facts, the policy's action at Step is not Action.
#defined expect_departure/2.

%! input under_test(Rules)
%! Solve once with these rules alone: library, or bundled files such as "queries/firmness.lp".
#defined under_test/1.
