% An objection or a question that its addressee has let pass in a turn of its own.
% Reads:   accepted/1, author/2, challenges/2, defeated/1, first_said/2, last_turn/2, owes/2, put_to/3, yielded/2
% Derives: addressed/2, finding/2

%! {A} has had the floor since {E} defeated {C}, and has not replied.
finding(unanswered_objection(A, C, E), query) :- challenges(E, C), accepted(E), defeated(C), author(A, C),
    not yielded(C, _),
    first_said(E, T), first_said(C, First), First < T, last_turn(A, U), T < U.

%! The objection is for {A} to answer.
addressed(unanswered_objection(A, C, E), A) :- finding(unanswered_objection(A, C, E), _).

%! {B} has had the floor, and has not answered the question {Q}.
finding(unanswered_question(B, Q), note) :- owes(B, Q), put_to(B, Q, T), last_turn(B, U), T < U.

%! The question is for {B} to answer.
addressed(unanswered_question(B, Q), B) :- finding(unanswered_question(B, Q), _).
