% The situations in which a discussion starts. It is solved with inputs.lp, as a turn whose action is start.
% after(X) holds the situation, and noted(X) its notes. What is not ruled out here may hold at the start.
% Reads:   after/1, breach/2, noted/1, starts_with/1, state_starts/2
% Derives: must/1

%! The scenario gives the input {X} before the first turn.
must(X) :- starts_with(X).

%! At the start nobody may have spoken, and nothing may wait for an officer.
:- after((spoke(_); unreviewed; unintegrated)).

%! At the start no officer may have sat, and no issue may have closed.
:- noted((sat(_); closed_an_issue)).

%! At the start nothing may be open while there is an expert to hear.
:- after(open(_, _)), after(expert(_, _)).

%! The variable {X} may not start as anything but {V}, its declared first value.
:- state_starts(X, V), not after(state(X, V)).

%! No input may start otherwise than is declared.
:- breach(_, _).
