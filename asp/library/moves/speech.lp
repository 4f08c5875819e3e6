% How the moves of a turn are spoken. wording(Move, Variant) gives a move a sentence that fits the occasion, and the
% least Variant is used. placed(Move, Place) moves it within the turn, and muted(Move) leaves it out of the short
% transcript. phrase(Term) is what a term is called. None of this changes the log.
% This folder reads nothing inner from the others, so it also serves a discussion that was stored before it existed.
% Reads:   move/2, own_move/2
% Derives: mentioned/1, mooted/1, move_form/3, muted/1, phrase/1, wording/2

%! {Who} makes {Move} in this turn.
mooted(Move) :- move(Who, Move).

%! A file of own rules declares {Move}, in the place {Place}.
move_form(Move, expert, Place) :- mooted(Move), own_move(Move, Place).

%! content({E})
wording(answer(E, Q), same_question) :- mooted(answer(E, Q)), mooted(answer(D, Q)), D < E.

%! That is all I have.
wording(pass, after_more) :- mooted(pass), mooted(Move), Move != pass, Move != predict(B, X) : mooted(predict(B, X)).

%! A pass carries nothing.
muted(pass) :- mooted(pass).

%! A move puts, answers or declines the question {Q}.
mentioned(Q) :- mooted((ask(_, Q); answer(_, Q); cannot_answer(Q))).

%! what is known of {O} in {Area} terms
phrase(about(O, Area)) :- mentioned(about(O, Area)).

%! whether {O} meets {Q}
phrase(whether(O, Q)) :- mentioned(whether(O, Q)).

%! what {F} is
phrase(value_of(F)) :- mentioned(value_of(F)).

%! for a fresh look at {F}
phrase(look_again(F)) :- mentioned(look_again(F)).

%! for sound evidence in place of {C}
phrase(afresh(C)) :- mentioned(afresh(C)).

%! to take over
phrase(handoff(X)) :- mentioned(handoff(X)).

%! A peer asks {Q}.
phrase(question(A, Q)) :- move(A, (answer(_, Q); cannot_answer(Q))).
