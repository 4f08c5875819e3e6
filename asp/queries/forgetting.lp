% Which entries of the log can still bear on the situation, where outside agents only make points, pass and hand over.
% An entry that is filed under a claim is dropped, and comes back if that claim is repeated.
% Reads:   first_said/2, last_action/2, last_news/1, last_pass/2, last_turn/2, logged/3, owes/2, turn_of/2,
%          turns_allowed/1
% Derives: filed/2, in_play/1, kept/1, opening_entry/3, touches/2

%! {Move} is about the claim {C}.
touches(Move, C) :- logged(_, _, Move),
    Move = (assert(C, _); ask(_, handoff(C)); answer(_, handoff(C)); put(question(_, handoff(C)))).

%! {Who} first made {Move} in turn {T}, and it is no mere note of the Critic's.
opening_entry(T, Who, Move) :- logged(T, Who, Move), T <= U : logged(U, Who, Move);
    Move != flag(F, note) : logged(T, Who, flag(F, note)).

%! {Move} in turn {T} is the first of its kind about {C}, so it says whether a repeat of that claim is new or answered.
filed(C, logged(T, Who, Move)) :- opening_entry(T, Who, Move), touches(Move, C).

%! {D} answers the handoff of {C}, and would have no source without its assertion.
filed(C, logged(T, A, assert(D, Content))) :- logged(T, A, answer(D, handoff(C))), logged(T, A, assert(D, Content)).

%! {C} is in {A}'s last turn.
in_play(C) :- last_turn(A, T), logged(T, A, Move), touches(Move, C).

%! {B} has yet to take up the handoff of {C}.
in_play(C) :- owes(B, handoff(C)).

%! {C} was the last news.
in_play(C) :- last_news(T), first_said(C, T).

%! {Entry} is filed under {C}, which is in play.
kept(Entry) :- filed(C, Entry), in_play(C).

%! {Move} in turn {T} is the first of its kind, and is about no claim.
kept(logged(T, Who, Move)) :- opening_entry(T, Who, Move), not touches(Move, _).

%! {A} made {Move} in its last turn.
kept(logged(T, A, Move)) :- last_turn(A, T), logged(T, A, Move).

%! {A} last passed in turn {T}.
kept(logged(T, A, pass)) :- last_pass(A, T).

%! Turn {T} is the last of its kind.
kept(routed(T, Action)) :- last_action(Action, T), T > 0.

%! Turn {T} is among the last {N} of {A}, which is as many as it is allowed.
kept(routed(T, speak(A))) :- turn_of(A, T), turns_allowed(N), #count { U : turn_of(A, U), T < U } < N.
