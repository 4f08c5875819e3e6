% Which questions have been put, and which still wait for an answer.
% A question is about(O, Area), whether(O, Requirement), value_of(F), look_again(F), afresh(C), or any term that an
% outside speaker chooses.
% Reads:   author/2, bears/4, doubted/1, expert/1, expert/2, hazard/4, last_pass/2, logged/3, may_check/2, option/1,
%          outdated/1, outranked_news/2, requirement/2, requirement_status/3, says/3, tabled/1, tabled/3, testimonial/1,
%          threshold/3
% Derives: declined/2, owes/2, put_to/3, relevant/2, settled/1

%! {B} was asked {Q} in turn {T}.
put_to(B, Q, T) :- logged(T, _, ask(B, Q)).

%! The Integrator asked {B}, who owns {Area}, whether {O} meets {Q}.
put_to(B, whether(O, Q), T) :- logged(T, _, report(unknown_requirement(O, Q))), requirement(Q, Area), expert(B, Area).

%! The Integrator asked {B} about {O}.
put_to(B, about(O, Area), T) :- logged(T, _, report(unheard(O, Area))), expert(B, Area).

%! The Integrator asked {B}, who brought up {C}, for sound evidence in its place.
put_to(B, afresh(C), T) :- logged(T, _, report(unconfirmed(C, _))), author(B, C), expert(B).

%! The Integrator asked {B}, who is able to, to check {F}.
put_to(B, look_again(F), T) :- logged(T, _, report(unchecked(F))), may_check(B, F).

%! {E} speaks of {O} in {Area}.
relevant(E, about(O, Area)) :- bears(E, O, Area, _).

%! {R} is a risk of {O} in {Area}.
relevant(R, about(O, Area)) :- hazard(R, O, Area, _).

%! {E} gives the {Attribute} of {O}, which {Q} tests.
relevant(E, whether(O, Q)) :- says(E, (O, Attribute), _), threshold(Q, Attribute, _).

%! {E} gives the {Attribute} of {O}, which a requirement in {Area} tests.
relevant(E, about(O, Area)) :- says(E, (O, Attribute), _), option(O), threshold(Q, Attribute, _), requirement(Q, Area).

%! {E} gives a value of {F}, which somebody has asked for.
relevant(E, value_of(F)) :- put_to(_, value_of(F), _), says(E, F, _).

%! {E} is a fresh look at {F}.
relevant(E, look_again(F)) :- testimonial(E), E = testimony(_, F, _, by_check, _).

%! {E} speaks of {F}, as the doubted {C} does, and is not stale.
relevant(E, afresh(C)) :- doubted(C), says(C, F, _), says(E, F, _), not doubted(E), not outdated(E),
    not outranked_news(C, E).

%! {B} was asked about an option in turn {T}, and has since testified to {E}.
settled(Q) :- put_to(B, Q, T), Q = (about(_, _); whether(_, _)), tabled(U, B, E), testimonial(E), T < U.

%! {E} has been said, and answers {Q}.
settled(Q) :- put_to(_, Q, _), relevant(E, Q), tabled(E).

%! {E} was given in answer to {Q}.
settled(Q) :- logged(_, _, answer(E, Q)).

%! The panel knows whether {O} meets {Q}.
settled(whether(O, Q)) :- put_to(_, whether(O, Q), _), requirement_status(O, Q, (met; failed)).

%! {B} said that it cannot answer {Q}.
declined(B, Q) :- logged(_, B, cannot_answer(Q)).

%! {B} passed after it was asked {Q}.
declined(B, Q) :- put_to(B, Q, T), last_pass(B, U), T < U.

%! {B} still owes an answer to {Q}.
owes(B, Q) :- put_to(B, Q, _), not settled(Q), not declined(B, Q).
