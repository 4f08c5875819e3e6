% The table of `moot beliefs`: which views and fluents it has, and the verdict on each belief.
% Reads:   agent/1, answers_as/2, ask/2, believes/3, carries/2, false_belief/2, goes_by/4, held_back/3, holds/2,
%          knows_unseen/2, learnt_at/4, no_estimate/2, occurs/2, picked_view/1, pictures/2, says/3, stale_belief/2,
%          story_fluent/1, story_leaves/4, unknown/2, utters/4, will_do/2, wrong_about/2, wrong_estimate/2
% Derives: asked_view/1, baseless/4, posed/2, row_action/3, row_estimate/3, row_evidence/3, row_status/3, table_actor/1,
%          table_fluent/1, table_row/2, table_view/1

%! The story has to do with {F}.
table_fluent(F) :- story_fluent(F).

%! {F} is asked about.
table_fluent(F) :- ask(_, F).

%! The evidence {E} is about {F}.
table_fluent(F) :- says(E, F, _).

%! {W} was picked for the table.
asked_view(W) :- picked_view(W).

%! {W} was picked for the table.
table_view(W) :- picked_view(W).

%! No view was picked, so the table has {A}'s own.
table_view(A) :- agent(A), not picked_view(_).

%! The table has what {V} believes about {F}.
table_row(V, F) :- table_view(W), answers_as(W, V), table_fluent(F).

%! The table has what the panel believes about {F}.
table_row(panel, F) :- picked_view(panel), table_fluent(F).

%! No view was picked, and {V} is asked about {F}.
table_row(V, F) :- ask(W, F), answers_as(W, V), not picked_view(_).

%! {V} is asked about {F}, for the table.
posed(V, F) :- table_row(V, F).

%! {V} has no value for {F}, and its agent was not last seen looking.
row_status(V, F, unknown) :- table_row(V, F), unknown(V, F), not knows_unseen(V, F).

%! The agent of {V} was seen looking at {F}, with a result that the others did not see.
row_status(V, F, looked) :- table_row(V, F), knows_unseen(V, F).

%! {A}'s belief that {F} is {Value} is true.
row_status(A, F, true) :- table_row(A, F), agent(A), believes(A, F, Value), holds(F, Value).

%! {A}'s belief about {F} is out of date.
row_status(A, F, stale) :- table_row(A, F), stale_belief(A, F).

%! {A}'s belief about {F} is false, and was not true at its date.
row_status(A, F, false) :- table_row(A, F), false_belief(A, F), not stale_belief(A, F).

%! {V} is wrong about what another believes of {F}.
row_status(V, F, wrong) :- table_row(V, F), wrong_about(V, F).

%! {V} has {Value} for {F} from the story, and so has {Real}, which it pictures.
row_status(V, F, right) :-
    table_row(V, F), believes(V, F, Value), not goes_by(V, F, _, _), pictures(V, Real), story_leaves(Real, F, Value, _).

%! {V} has its belief about {F} from the evidence {E}.
row_evidence(V, F, E) :- table_row(V, F), goes_by(V, F, _, E).

%! The table has what {V} will do.
table_actor(V) :- table_view(W), answers_as(W, V).

%! No view was picked, and the scenario asks about {V}.
table_actor(V) :- asked_view(W), answers_as(W, V), not picked_view(_).

%! who({V}) will {Action}.
row_action(V, Action, taken) :- table_actor(V), will_do(V, Action).

%! who({V}) wants to {Action}, but clause({Reason}).
row_action(V, Action, Reason) :- table_actor(V), held_back(V, Action, Reason).

%! who({V}) does not know {B}'s clause({Aspect}).
row_estimate((V, B), Aspect, unknown) :- table_actor((V, B)), no_estimate((V, B), Aspect).

%! who({V}) is wrong about {B}'s clause({Aspect}).
row_estimate((V, B), Aspect, wrong) :- table_actor((V, B)), wrong_estimate((V, B), Aspect).

%! {S} says that {F} is {Value} and has no belief about it, so whoever takes {S} at its word is wrong about {S}; let {S}
%! observe it first, or end this line with % intended
baseless(happens(U, Event), S, F, Value) :- table_row((V, S), F), wrong_about((V, S), F), learnt_at((V, S), F, _, T),
    carries(T, U), utters(U, S, F, Value), occurs(U, Event), not story_leaves(S, F, _, _).
