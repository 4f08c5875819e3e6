% What each step of a story does to the views in the table of beliefs.lp.
% Reads:   believed_by_step/4, disregards/4, seen_looking/3, table_row/2, takes/5
% Derives: looked_back/3, step_effect/4

%! What {V} believed about {F} after step {T}, when it took something, is wanted.
looked_back(V, F, T) :- table_row(V, F), takes(V, F, _, _, step(T)).

%! What {V} believed about {F} before step {T}, when it took something, is wanted.
looked_back(V, F, T - 1) :- table_row(V, F), takes(V, F, _, _, step(T)).

%! At step {T}, {V} comes to believe that {F} is {Value}.
step_effect(T, V, F, learns(Value)) :-
    table_row(V, F), takes(V, F, Value, _, step(T)),
    believed_by_step(V, F, Value, T), not believed_by_step(V, F, Value, T - 1).

%! At step {T}, {V} hears that {F} is {Value}, but has later news that it is {Kept}.
step_effect(T, V, F, keeps(Kept)) :-
    table_row(V, F), takes(V, F, Value, _, step(T)), believed_by_step(V, F, Kept, T), Kept != Value.

%! At step {T}, {V} disregards what it is shown or told about {F}: {Reason}.
step_effect(T, V, F, ignores(Reason)) :-
    table_row(V, F), disregards(V, F, T, Reason), not disregards(V, F, T, own_words).

%! At step {T}, the agent of {V} is seen looking at {F}.
step_effect(T, V, F, looked) :- table_row(V, F), seen_looking(V, F, T).
