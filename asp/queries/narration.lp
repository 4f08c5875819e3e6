% What a narrated story says under each step: its remarks, and what it does to the views in the table of beliefs.lp.
% With the story cut at a step, row_before/3 is what row_action/3 was at the step before.
% Reads:   believed_by_step/4, cites_step/2, did/3, disregards/4, misses/2, occurs/2, row_action/3, row_before/3,
%          seen_looking/3, spies/2, table_row/2, takes/5
% Derives: given_up/2, looked_back/3, step_deed/3, step_effect/4, step_remark/3

%! {A} proceeds to {Action}.
step_deed(T, A, Action) :- did(A, Action, T).

%! It cites when({U}).
step_remark(T, 1, cites(U)) :- cites_step(T, U).

%! {A} perceives this from elsewhere, unnoticed.
step_remark(T, 2, spies(A)) :- spies(A, T).

%! {A} fails to notice.
step_remark(T, 3, misses(A)) :- misses(A, T).

%! It is never delivered.
step_remark(T, 4, undelivered) :- occurs(T, send(M, _, _, _, _)), not occurs(_, deliver(M)).

%! What {V} believed about {F} after step {T}, when it took something, is wanted.
looked_back(V, F, T) :- table_row(V, F), takes(V, F, _, _, step(T)).

%! What {V} believed about {F} before step {T}, when it took something, is wanted.
looked_back(V, F, T - 1) :- table_row(V, F), takes(V, F, _, _, step(T)).

%! who({V}) now believes that {F} is {Value}.
step_effect(T, V, F, learns(Value)) :-
    table_row(V, F), takes(V, F, Value, _, step(T)),
    believed_by_step(V, F, Value, T), not believed_by_step(V, F, Value, T - 1).

%! who({V}) has later news, and still believes that {F} is {Kept}.
step_effect(T, V, F, keeps(Kept)) :-
    table_row(V, F), takes(V, F, Value, _, step(T)), believed_by_step(V, F, Kept, T), Kept != Value.

%! who({V}) ignores this about {F}: clause({Reason}).
step_effect(T, V, F, ignores(Reason)) :-
    table_row(V, F), disregards(V, F, T, Reason), not disregards(V, F, T, own_words).

%! who({V}) now knows what {F} is.
step_effect(T, V, F, looked) :- table_row(V, F), seen_looking(V, F, T).

%! who({V}) will no longer {Action}.
given_up(V, Action) :- row_before(V, Action, taken), not row_action(V, Action, taken),
    row_before(V, Other, Outcome) : row_action(V, Other, Outcome).
