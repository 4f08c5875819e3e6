% Answer first: a speaker opens with the issue that won it the floor, or says that it cannot.
% Reads:   challenges/2, floor_reason/1, logged/3, opener/2, owes/2, pertinent/3, position/2, relevant/2, speaking/1,
%          spoils/2, tabled/1, unsaid/2, urge/4
% Derives: asks_for/2, called_on/1, due/1, move/2, opens_with/1, placed/2, speaks_to/2, stumped/1, turns_on/2

%! The policy gave {A} the floor for {I}.
called_on(I) :- speaking(A), floor_reason(issue(A, I)).

%! The speaker was called on for {I}.
due(I) :- called_on(I).

%! {A} was called on for nothing in particular, and {Q} is the first question that a peer has put to it.
due(question(A, Q)) :- speaking(A), not called_on(_), owes(A, Q), logged(_, _, ask(A, Q)),
    Q <= P : owes(A, P), logged(_, _, ask(A, P)).

%! The question {Q} is due.
asks_for(question(A, Q), Q) :- due(question(A, Q)).

%! What is due is that nobody has examined {O}.
asks_for(unexamined(O), anything_on(O)) :- due(unexamined(O)).

%! What is due is that all that stands on {O} is in its favour.
asks_for(one_sided(O), against(O)) :- due(one_sided(O)).

%! What is due is that {C} is in doubt.
asks_for(unconfirmed(C, O), afresh(C)) :- due(unconfirmed(C, O)).

%! What is due is that {F} needs checking.
asks_for(unchecked(F), look_again(F)) :- due(unchecked(F)).

%! What is due is that {O} is not known to meet {Q}.
asks_for(unknown_requirement(O, Q), whether(O, Q)) :- due(unknown_requirement(O, Q)).

%! What is due is that nobody has spoken of {O} in {Area}.
asks_for(unheard(O, Area), about(O, Area)) :- due(unheard(O, Area)).

%! {I} is due, and names the claim {C}.
turns_on(I, C) :- due(I), I = (contradiction(C, _); contradiction(_, C); dispute(C); dispute(line(C, _));
    unanswered_objection(_, C, _); undefended_assumption(C, _); unaddressed_risk(C, _); unconfirmed(C, _)).

%! {I} is due, and is a flaw of {C}.
turns_on(I, C) :- due(I), spoils(I, C).

%! {I} asks whether an option meets a requirement, and {C} has been said on that.
turns_on(I, C) :- asks_for(I, whether(O, Q)), relevant(C, whether(O, Q)), tabled(C).

%! {I} asks {Q}, and {A} would answer that very question with {E}.
speaks_to(answer(E, Q), I) :- asks_for(I, Q), speaking(A), urge(A, E, answer(E, Q), _).

%! {I} asks {Q}, on which {E} bears, and {Move} is how {A} would say {E}.
speaks_to(Move, I) :- asks_for(I, Q), speaking(A), pertinent(A, E, Q), urge(A, E, Move, _),
    not urge(A, E, answer(E, Q), _), #false : Move = answer(E, _).

%! {I} turns on {C}, and {Move} gives it up, backs it or answers it.
speaks_to(Move, I) :- turns_on(I, C), speaking(A), urge(A, _, Move, _),
    Move = (concede(C); revise(C, _); amend(C, _, _); back(_, C); mitigate(_, C); accept(C)).

%! {I} turns on {C}, and {Move} brings {E} against it or against {D}, which tells against it.
speaks_to(Move, I) :- turns_on(I, C), speaking(A), unsaid(A, E), urge(A, E, Move, _), challenges(E, D), tabled(D),
    #count { 1 : D = C; 1 : challenges(D, C) } > 0.

%! {A} was called on for standing by {O}, and {Move} leaves that position.
speaks_to(Move, overlooked_constraint(A, O, Reason)) :- due(overlooked_constraint(A, O, Reason)), position(A, Move).

%! The speaker's opening point, {Move}, speaks to {I}, which is due.
opens_with(Move) :- due(I), opener(_, Move), speaks_to(Move, I).

%! The speaker's position, {Move}, speaks to {I}, which is due.
opens_with(Move) :- due(I), position(_, Move), speaks_to(Move, I).

%! {I} is due and asks {Q}, and the speaker has nothing that speaks to it.
stumped(Q) :- asks_for(I, Q), not opens_with(_).

%! {I} is due and is no question, and the speaker has nothing that speaks to it.
stumped(I) :- due(I), not asks_for(I, _), not opens_with(_).

%! {A} has nothing on {Q}, which is due, and says so.
move(A, cannot_answer(Q)) :- speaking(A), stumped(Q).

%! {A} owes an answer to {Q} and has none, and says so besides its points.
move(A, cannot_answer(Q)) :- speaking(A), urge(A, Q, cannot_answer(Q), _).

%! {Move} speaks to what is due, so it comes first.
placed(Move, 0) :- opens_with(Move).

%! The speaker has nothing on {Q}, which is due, and says so first.
placed(cannot_answer(Q), 0) :- stumped(Q).
