% What an agent does, and what others expect it to do: the scenario's one policy, run in each view.
% Reads:   action_gate/2, agent/1, answers_as/2, gate_open/2, has_policies/0, in_play/1, intends/2, profile_in/3
% Derives: acts_by/2, contemplated/2, held_back/3, hindered/3, pursues/2, view_of/2, will_do/2

%! {W} is {A}'s own view.
view_of(W, A) :- has_policies, answers_as(W, A), agent(A).

%! {W} is {V}'s picture of {A}.
view_of(W, A) :- has_policies, answers_as(W, (V, A)).

%! For {W}, the goal is {Goal}.
pursues(W, Goal) :- answers_as(W, V), profile_in(V, goal, Goal).

%! For {W}, the policy is {Policy}.
acts_by(W, Policy) :- answers_as(W, V), profile_in(V, policy, Policy).

%! It matters whether anything stands in the way of {Action} for {V}, where it is intended.
contemplated(V, Action) :- intends(V, Action), in_play(V).

%! For {V}, {Action} is not among the agent's capabilities.
hindered(V, Action, incapable) :-
    contemplated(V, Action), profile_in(V, capability, _), not profile_in(V, capability, Action).

%! For {V}, {Action} needs {Condition}, which is not met.
hindered(V, Action, gate(Condition)) :-
    contemplated(V, Action), action_gate(Action, Condition), not gate_open(V, Condition).

%! For {W}, {Action} is intended and held back: {Reason}.
held_back(W, Action, Reason) :- view_of(W, _), answers_as(W, V), intends(V, Action), hindered(V, Action, Reason).

%! For {W}, {A} intends the action {Action}, and nothing holds it back.
will_do(W, Action) :- view_of(W, A), answers_as(W, V), intends(V, Action), not held_back(W, Action, _).
