% How the speaker rounds off a turn: a question or else its position, and a pass if it had nothing to say.
% Reads:   expert/2, favours/2, has/2, last_pass/2, leaves/3, owes/2, point/2, put_to/3, relevant/2, requirement/2,
%          speaking/1, spoke/1, stance/2, top/2, unproven/3
% Derives: inquiring/0, move/2, wonders/3, worth_asking/3

%! {A} wonders whether {O}, its favourite, meets {Q}, which {B} answers for.
wonders(1, B, whether(O, Q)) :- speaking(A), favours(A, O), unproven(A, O, Q), requirement(Q, Area), expert(B, Area),
    not expert(A, Area).

%! In its first turn, {A} has seen nothing on {O}, its favourite, in {B}'s area.
wonders(2, B, about(O, Area)) :- speaking(A), not spoke(A), favours(A, O), expert(B, Area), not expert(A, Area),
    #count { E : relevant(E, about(O, Area)), has(A, E) } = 0.

%! Nobody has asked {Q}, and {B} neither owes an answer nor has passed.
worth_asking(N, B, Q) :- wonders(N, B, Q), not put_to(_, Q, _), not owes(B, _), not last_pass(B, _).

%! The speaker has a question.
inquiring :- worth_asking(_, _, _).

%! {A} asks {B} its most pressing question, {Q}.
move(A, ask(B, Q)) :- speaking(A), inquiring, (_, B, Q) = #min { (N, C, P) : worth_asking(N, C, P) }.

%! {A} has no question, and speaks for {O}.
move(A, prefer(O)) :- speaking(A), not inquiring, favours(A, O), not stance(A, _).

%! {A} spoke for {P}, and now favours {O}.
move(A, reconsider(P, O)) :- speaking(A), not inquiring, stance(A, P), favours(A, O), O != P.

%! {A} spoke for {P}, which is no longer among the best, and no one option is.
move(A, abstain(P)) :- speaking(A), not inquiring, stance(A, P), not top(A, P), not favours(A, _).

%! {A} has nothing to add.
move(A, pass) :- speaking(A), not inquiring, not point(_, _), not leaves(_, _, _).
