% Which views are worked out. V is a view in its shortest spelling, and W a view as it was written.
% Reads:   agent/1, ask/2, ask_at/3, expert/2, named_view/1, sought_view/1, view_fits/2
% Derives: answers_as/2, asked_view/1, in_play/1, shortest/3, view/1, view_alias/2, wanted_view/1, written_view/1

%! {W} is asked about.
asked_view(W) :- ask(W, _).

%! {W} is asked about as of a step.
asked_view(W) :- ask_at(W, _, _).

%! A rule of the scenario names {W}.
asked_view(W) :- named_view(W).

%! {W} has to be worked out, since it is asked about.
wanted_view(W) :- asked_view(W).

%! {W} has to be worked out, since a rule of the scenario reads views like {Pattern}.
wanted_view(W) :- sought_view(Pattern), view_fits(W, Pattern).

%! The scenario speaks of {W}.
written_view(W) :- wanted_view(W).

%! The scenario speaks of {W}, as the start of a longer view.
written_view(W) :- written_view((W, _)).

%! The agent {A} is a view.
shortest(A, A, A) :- written_view(A), agent(A).

%! An agent knows its own mind: {W} ends in {A} already, so its view of {A} is {V}.
shortest((W, A), V, A) :- written_view((W, A)), shortest(W, V, A).

%! {W} has a view of {A}.
shortest((W, A), (V, A), A) :- written_view((W, A)), shortest(W, V, B), A != B, agent(A).

%! {W} is a longer way to write {V}.
view_alias(W, V) :- wanted_view(W), shortest(W, V, _), W != V.

%! {V} is asked about, or a rule needs it.
view(V) :- wanted_view(W), shortest(W, V, _).

%! The view {V} is needed for the view that it has of {A}.
view(V) :- view((V, A)).

%! Rules over any view run for {V}, which is being worked out.
in_play(V) :- view(V).

%! Rules over any view run in {A}'s own.
in_play(A) :- agent(A), not expert(A, _).

%! {V} answers for itself.
answers_as(V, V) :- in_play(V).

%! {W} answers as {V}.
answers_as(W, V) :- view_alias(W, V).
