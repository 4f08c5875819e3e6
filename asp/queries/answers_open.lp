% What a person has to settle about each open issue, and which predictions missed. See answers_options.lp.
% Reads:   addressee/2, attacks/2, author/2, bears/4, casts_doubt/2, contested/1, decider/1, expert/2, first_said/2,
%          hazard/4, kept_in_mind/1, leading/1, missed/4, next_turn/3, on_table/1, open/2, outcome_has/4, predicted/5,
%          read_as/3, reading_of/2, says/3, shaken/2, undercuts/2
% Derives: answer_false_lead/1, answer_missed/5, answer_read/3, answer_settle/3, answer_side/2, answer_subject/2

%! {C} is contested, and an open issue is about it.
answer_subject(dispute(C), C) :- open(dispute(C), _).

%! {C} is the subject of {I}.
answer_side(I, C) :- answer_subject(I, C).

%! {D} is contested too, and attacks the subject of {I}.
answer_side(I, D) :- answer_subject(I, C), attacks(D, C), contested(D), on_table(D).

%! {C} gives {F} as {X}, said {A} in {Turn}.
answer_settle(I, (C, 1), figure(C, F, X, A, Turn)) :- answer_side(I, C), says(C, F, X), author(A, C), first_said(C, T),
    Turn = turn(T).

%! {E} gives {F} as {X}, said {A} in {Turn}.
answer_settle(I, (line(E, F), 1), fact(E, F, X, A, Turn)) :- answer_side(I, line(E, F)), says(E, F, X), author(A, E),
    first_said(E, T), Turn = turn(T).

%! {C} gives {F} as {X}, said {A} in {Turn}.
answer_settle(unconfirmed(C, O), (C, 1), warning(C, F, X, A, Turn)) :- open(unconfirmed(C, O), _), says(C, F, X),
    author(A, C), first_said(C, T), Turn = turn(T).

%! {C} is a risk of {O}, of severity {S}, said {A} in {Turn}.
answer_settle(unconfirmed(C, O), (C, 1), hazard(C, O, S, A, Turn)) :- open(unconfirmed(C, O), _), hazard(C, O, _, S),
    author(A, C), first_said(C, T), Turn = turn(T).

%! {C} gives {F} as {X}. {D} goes by it, and has not said it.
answer_settle(I, (C, 1), unsaid(C, F, X, D)) :- kept_in_mind(C), decider(D), says(C, F, X), open(I, _),
    #count { 1 : answer_side(I, (C; line(C, F))); 1 : I = unconfirmed(C, _) } > 0.

%! It fell to {X}, which does not show it to be wrong.
answer_settle(unconfirmed(C, O), (C, 2), doubt(X)) :- open(unconfirmed(C, O), _), shaken(W, C), casts_doubt(X, W).

%! {C} is worth {N} points to {O}, said {A} in {Turn}.
answer_settle(I, (C, 1), score(C, O, N, A, Turn)) :- answer_side(I, C), bears(C, O, _, N), author(A, C),
    first_said(C, T), Turn = turn(T).

%! {C} is a risk of {O}, said {A} in {Turn}.
answer_settle(I, (C, 1), risk(C, O, A, Turn)) :- answer_side(I, C), hazard(C, O, _, _), author(A, C), first_said(C, T),
    Turn = turn(T).

%! {E} is part of {K}, a reading that is in question.
answer_read(two_readings(S), K, E) :- open(two_readings(S), _), read_as(S, K, E).

%! In reading {K}, {E} is worth {N} points to {O}.
answer_settle(I, (K, E), read_score(K, E, O, N)) :- answer_read(I, K, E), bears(E, O, _, N).

%! In reading {K}, {E} shows that {F} is {X}.
answer_settle(I, (K, E), read_fact(K, E, F, X)) :- answer_read(I, K, E), says(E, F, X).

%! In reading {K}, {E} does away with {D}.
answer_settle(I, (K, E), read_remedy(K, E, D)) :- answer_read(I, K, E), undercuts(E, D).

%! The other reading finds no such thing in it.
answer_settle(two_readings(S), #sup, read_nothing) :- open(two_readings(S), _), reading_of(S, nothing).

%! Neither side has the better source or the later date, so it takes new evidence or a ruling.
answer_settle(I, #sup, undecided) :- answer_subject(I, C), attacks(C, D), attacks(D, C).

%! It is for {A} to answer.
answer_settle(I, #sup, ask(A)) :- open(I, _), addressee(I, A), not answer_subject(I, _).

%! It lies in {Area}, which is for {A} to answer.
answer_settle(I, #sup, owner(A, Area)) :- open(I, Area), expert(A, Area), not addressee(I, _), not answer_subject(I, _).

%! Nobody on the panel owns it, so it takes someone from outside.
answer_settle(I, #sup, nobody) :- open(I, Area), not expert(_, Area), not answer_subject(I, _).

%! {O} leads only while what is in doubt counts for nothing. No answer to the doubts chooses it without a tie.
answer_false_lead(O) :- leading(O), outcome_has(_, _, _, _), outcome_has(N, 2, _, _) : outcome_has(N, _, O, _).

%! In turn {T}, {A} predicted {What} of {B}, whose turn {U} proved that wrong.
answer_missed(A, T, B, What, U) :- missed(A, B, U, What), predicted(T, A, B, _, What), next_turn(B, T, U).
