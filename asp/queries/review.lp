% The turn of a transcript that each finding points to, and the turns that are its evidence.
% Reads:   again/2, finding/2, first_said/2, looping/1, put_to/3, stretch/2, turn_of/2
% Derives: final_turn/1, goes_back/3, loop_start/2, noticed/3, points_to/2, quoted/3

%! {F} points to turn {T}, which it names.
points_to(F, T) :- finding(F, _),
    F = (repeat(_, T, _); loop(T, _); silent(_, T); ignored_handoff(T, _); after_end(_, T, _); repetition(_, _, T)).

%! {F} is about {C}, which was first said in turn {T}.
points_to(F, T) :- finding(F, _), first_said(C, T), F = (stale(C); unsupported(C); unsupported(C, _); circular(C);
    unseen(_, C); unaddressed_risk(C, _); contradiction(C, _); contradiction(_, C); unanswered_objection(_, _, C);
    undefended_assumption(C, _); repetition(C, _)).

%! {B} was asked {Q} in turn {T}.
points_to(unanswered_question(B, Q), T) :- finding(unanswered_question(B, Q), _), put_to(B, Q, T).

%! {F} is noticed in turn {T}, the last that it points to.
noticed(T, F, Severity) :- finding(F, Severity), points_to(F, _), T = #max { U : points_to(F, U) }.

%! {F} is about the whole transcript, which ends with turn {T}.
noticed(T, F, Severity) :- finding(F, Severity), not points_to(F, _), final_turn(T).

%! {T} is the last turn that anyone takes.
final_turn(T) :- T = #max { U : turn_of(_, U) }.

%! Turn {T}, in the loop from turn {S}, does what turn {U} did before the loop.
goes_back(S, T, U) :- looping(S), stretch(S, T), again(T, U), U < S.

%! Turn {T} does what turn {Between} did, which goes back to turn {U}.
goes_back(S, T, U) :- goes_back(S, Between, U), again(T, Between), stretch(S, T).

%! The words of turn {U} are evidence of {F}, since turn {Alike} is that turn or does the same.
quoted(F, U, Alike) :- loop_start(F, S), goes_back(S, T, U), Alike = (T; U).

%! The loop {F} starts in turn {T}.
loop_start(F, T) :- finding(F, _), F = loop(T, _).

%! Turn {T} is evidence of {F}, which points to it and is no loop.
quoted(F, T, T) :- points_to(F, T), not loop_start(F, T).

%! Turn {U} is evidence of {F}, which names it as the earlier turn.
quoted(F, U, U) :- finding(F, _), F = (repeat(_, _, U); after_end(_, _, U)).
