% Views and gates that name something other than declared agents.
% Reads:   accepts_evidence/3, accepts_evidence/4, action_gate/2, agent/1, ask/2, ask_at/3, expert/2,
%          gate_needs_sight/3, has_capability/2, has_goal/2, has_policy/2
% Derives: agent_within/2, fault/2, gate_names/2, is_pair/1, view_within/2

%! A question names the view {W}.
view_within(ask(W, F), W) :- ask(W, F), W != panel.

%! the view panel exists only in a scenario with experts
fault(ask(panel, F), no_panel) :- ask(panel, F), not agent(panel), not expert(_, _).

%! A question about step {T} names the view {W}.
view_within(ask_at(W, F, T), W) :- ask_at(W, F, T).

%! A goal is stated for the view {W}.
view_within(has_goal(W, Goal), W) :- has_goal(W, Goal).

%! A capability is stated for the view {W}.
view_within(has_capability(W, Action), W) :- has_capability(W, Action).

%! A policy is stated for the view {W}.
view_within(has_policy(W, Policy), W) :- has_policy(W, Policy).

%! Accepted evidence is stated for the view {W}.
view_within(accepts_evidence(W, F, Kind), W) :- accepts_evidence(W, F, Kind).

%! Accepted evidence, with an age, is stated for the view {W}.
view_within(accepts_evidence(W, F, Kind, Age), W) :- accepts_evidence(W, F, Kind, Age).

%! The view {W} is the start of one in {Atom}.
view_within(Atom, W) :- view_within(Atom, (W, _)).

%! {W} and {A} make a pair.
is_pair((W, A)) :- view_within(_, (W, A)).

%! In {Atom}, a view starts with {A}.
agent_within(Atom, A) :- view_within(Atom, A), not is_pair(A).

%! In {Atom}, a view goes on with {A}.
agent_within(Atom, A) :- view_within(Atom, (_, A)).

%! A gate needs {A}'s approval.
gate_names(action_gate(Action, approved(A, Thing)), A) :- action_gate(Action, approved(A, Thing)).

%! A gate needs {A} to have seen something.
gate_names(action_gate(Action, Condition), A) :- action_gate(Action, Condition), gate_needs_sight(Condition, A, _).

%! {A} is not a declared agent (a view is an agent, or a view paired with an agent, as in ((a,b),c))
fault(Atom, stranger_in_view(A)) :- agent_within(Atom, A), not agent(A).

%! {A} is not a declared agent
fault(Atom, stranger(A)) :- gate_names(Atom, A), not agent(A).

%! a condition is approved(A,Thing), observed(A,F) or observed(A,F,Value)
fault(action_gate(Action, Condition), no_such_condition) :-
    action_gate(Action, Condition), not gate_names(action_gate(Action, Condition), _).

%! a pair is a view, so it cannot be the name of an agent
fault(agent((A, B)), pair_as_agent) :- agent((A, B)).
