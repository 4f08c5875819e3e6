% Whether an action's gate is open. For the actor only the facts count; a prediction uses the predictor's view.
% Reads:   action_gate/2, agent/1, carries/2, holds/2, in_play/1, receives/5, story_leaves/4, view_of/2
% Derives: eyewitness/3, gate_needs_sight/3, gate_open/2, sight_judged_in/3, tracked/2

%! A gate needs {A} to have seen {F}.
gate_needs_sight(observed(A, F), A, F) :- action_gate(_, observed(A, F)).

%! A gate needs {A} to have seen that {F} is {Value}.
gate_needs_sight(observed(A, F, Value), A, F) :- action_gate(_, observed(A, F, Value)).

%! When {B} acts, what {A} has really seen decides.
sight_judged_in(B, A, A) :- gate_needs_sight(_, A, _), in_play(B), agent(B).

%! When {V} predicts {B}, its own view decides what {A} has seen, since it ends in {A}.
sight_judged_in((V, B), A, V) :- gate_needs_sight(_, A, _), in_play((V, B)), view_of(V, A).

%! When {V} predicts {B}, its view of {A} decides what {A} has seen.
sight_judged_in((V, B), A, (V, A)) :- gate_needs_sight(_, A, _), in_play((V, B)), not view_of(V, A).

%! {F} is followed through the story for {Seer}, for a gate.
tracked(Seer, F) :- gate_needs_sight(_, A, F), sight_judged_in(_, A, Seer).

%! In {Seer}, {F} was seen to be {Value} at step {T}, and not merely heard of.
eyewitness(Seer, F, Value) :- sight_judged_in(_, _, Seer), receives(Seer, F, Value, T, T), not carries(T, _).

%! For {V}, {A} has seen {F}.
gate_open(V, observed(A, F)) :- sight_judged_in(V, A, Seer), eyewitness(Seer, F, _).

%! For {V}, {A} has seen that {F} is {Value}.
gate_open(V, observed(A, F, Value)) :- sight_judged_in(V, A, Seer), eyewitness(Seer, F, Value).

%! {A} has really approved {Thing}.
gate_open(B, approved(A, Thing)) :- action_gate(_, approved(A, Thing)), holds(approved(A, Thing), yes), agent(B).

%! Whether {A} approved {Thing} is followed through the story for {V}, which makes a prediction.
tracked(V, approved(A, Thing)) :- action_gate(_, approved(A, Thing)), in_play((V, _)).

%! {V} believes that {A} has approved {Thing}.
gate_open((V, B), approved(A, Thing)) :- in_play((V, B)), story_leaves(V, approved(A, Thing), yes, _).
