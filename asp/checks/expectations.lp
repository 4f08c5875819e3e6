% Expectations that check nothing. It is solved alone, on what the engine has seen of one test.
% F is an expect fact, S a statement, and P a predicate's name and arity as text. When is turn or end.
% Reads:   argument_of/3, barren/0, beside_refusal/2, briefed/2, checked/1, derivable/2, discussed/0, ended/0, expert/2,
%          given/1, given/2, gives_nothing/2, numbered/1, option/1, played/1, policy_alone/0, policy_named/0,
%          predicate_of/2, routed_by_policy/0, saved_counterexample/1, stated_as_fact/1, unwritten/2
% Derives: denies/3, slip/3, underived/2

%! {F} denies {Atom} at the end.
denies(F, end, Atom) :- checked(F), F = expect_not(Atom).

%! {F} denies {Atom} in a turn.
denies(F, turn, Atom) :- checked(F), F = expect_not_at(_, Atom).

%! {F} denies an atom of {P}, which no rule of this test derives at that time.
underived(F, P) :- denies(F, When, _), predicate_of(F, P), not derivable(When, P).

%! this cannot fail, since {P} holds only while a turn is taken; to deny it in every turn, use expect_not_at(_any, ...)
slip(F, P, in_a_turn_only) :- underived(F, P), denies(F, end, _), derivable(turn, P).

%! this cannot fail, since nothing in this test derives {P}
slip(F, P, underived) :- underived(F, P), not slip(F, P, in_a_turn_only).

%! this cannot fail, since nothing else mentions {Term}
slip(F, Term, unwritten) :- unwritten(F, Term), not underived(F, _).

%! this cannot fail, since {Atom} holds only after the last turn; use expect_not
slip(F, Atom, at_the_end_only) :- denies(F, turn, Atom), Atom = (chosen(_); tied(_); funded(_, _, _)), discussed.

%! this asks what the policy would do after the end; to deny {Atom} in every turn, use expect_not_at(_any, ...)
slip(F, Atom, after_the_end) :-
    denies(F, end, Atom), Atom = next(Action), Action != conclude, Action != escalate, ended.

%! this cannot fail, since {O} is not an option
slip(F, O, no_option) :- denies(F, _, _), argument_of(F, "O", O), not option(O), discussed, not unwritten(F, _).

%! this cannot fail, since {Who} takes no part in the discussion
slip(F, Who, no_speaker) :- denies(F, _, _), argument_of(F, "Who", Who), not expert(Who, _), discussed,
    Who != critic, Who != integrator, Who != orchestrator, not unwritten(F, _).

%! this cannot fail, since {E} is evidence; a finding about it has a name around it, such as stale({E})
slip(F, E, no_finding) :- denies(F, _, Atom), briefed(_, E),
    Atom = (flagged(E); finding(E, _); move(_, flag(E, _)); logged(_, _, flag(E, _))).

%! this cannot fail, since {Action} is no action; a turn for a member is speak({Action})
slip(F, Action, no_action) :- denies(F, _, (next(Action); next_among(Action))), routed_by_policy,
    Action != _any, Action != review, Action != integrate, Action != conclude, Action != escalate,
    Action != speak(A) : denies(F, _, (next(speak(A)); next_among(speak(A)))); not unwritten(F, _).

%! this cannot fail, since the scenario itself states {Atom}
slip(expect(Atom), Atom, stated) :- checked(expect(Atom)), stated_as_fact(Atom).

%! this cannot fail, since {Atom} is denied where there is no answer set
slip(F, Atom, barren) :- denies(F, end, Atom), barren.

%! this gives no {P}, so nothing is checked: its body does not hold
slip(S, P, idle) :- gives_nothing(S, P).

%! nothing checks this {P}, since the scenario is expected to be refused
slip(S, P, refused) :- beside_refusal(S, P).

%! step {Step} is never played, so this has no effect
slip(given(Step, Atom), Step, unplayed) :- given(Step, Atom), numbered(Step), not played(Step).

%! a test of a policy alone takes its situation from given/1, so this has no effect; write given({Fact})
slip(Fact, Fact, not_given) :- expert(A, Area), Fact = expert(A, Area), policy_alone,
    not given(_, expert(_, _)), not given(expert(_, _)).

%! this counterexample was run under the default policy; name the one that was audited, with --policy or setting/1
slip(S, policy, unnamed) :- saved_counterexample(S), not policy_named.
