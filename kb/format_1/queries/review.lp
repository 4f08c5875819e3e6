% The turn of a transcript that each finding points to.
% Reads:   finding/2, first_said/2, put_to/3, turn_of/2
% Derives: noticed/3, points_to/2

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
noticed(T, F, Severity) :- finding(F, Severity), not points_to(F, _), T = #max { U : turn_of(_, U) }.
