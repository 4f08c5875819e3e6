% Predictions that news overtook, which are no misses, and the misses that mattered.
% A prediction is made from the log before its author's turn, so that turn's own news counts too.
% Reads:   bears/4, expert/1, first_said/2, hazard/4, in_front/2, logged/3, missed/4, mooted/1, next_turn/3,
%          predicted/5, put_to/3, reviewing/0, stance/2, stood/3, unmet/4, weighty/1
% Derives: mattered/3, meanwhile/5, muted/1, overtaken/4, prompted/2

%! Turn {W} came between {A}'s prediction and {B}'s turn {U}, in which it was not met.
meanwhile(A, B, U, What, W) :- unmet(A, B, U, What), predicted(T, A, B, _, What), next_turn(B, T, U),
    W = T..U - 1.

%! In turn {W}, {B} was asked {Q}.
prompted(B, W) :- put_to(B, Q, W).

%! In turn {W} the Critic flagged {F}, which calls for a reply from {B} or anyone else.
prompted(B, W) :- logged(W, critic, flag(F, (blocking; query))), expert(B).

%! In turn {W}, {B} was given something else to answer.
overtaken(A, B, U, What) :- meanwhile(A, B, U, What, W), What != news, prompted(B, W).

%! In turn {W} came {E}, a fact, objection or mitigation, which can change what anyone favours or has to say.
overtaken(A, B, U, What) :- meanwhile(A, B, U, What, W), What != news, first_said(E, W), weighty(E).

%! In turn {W} came {E}, which tells against {P}, or for {O}, which {B} then stood for.
overtaken(A, B, U, favours(P)) :- meanwhile(A, B, U, favours(P), W), first_said(E, W), stood(B, U, O),
    #count { 1 : bears(E, P, _, S), S < 0; 1 : hazard(E, P, _, _); 1 : bears(E, O, _, S), S > 0 } > 0.

%! In turn {W} came {C}, and {B} replied to that instead.
overtaken(A, B, U, What) :- meanwhile(A, B, U, What, W), What = (nothing; takes_up(_)), first_said(C, W),
    logged(U, B, (rebut(_, C); undercut(_, C); back(_, C); mitigate(_, C))).

%! {A} kept quiet in turn {T} because it expected {B} to bring up {E}.
mattered(B, U, takes_up(E)) :- reviewing, missed(A, B, U, takes_up(E)), logged(T, A, defer(B, _)), next_turn(B, T, U).

%! {B} was expected to favour {P}, which is in front, and it still stands for another option.
mattered(B, U, favours(P)) :- reviewing, missed(_, B, U, favours(P)), in_front(panel, P), stance(B, O),
    not in_front(panel, O).

%! The prediction about {B} in turn {U} missed, and nothing hung on it.
muted(flag(missed_prediction(B, U, What), note)) :- mooted(flag(missed_prediction(B, U, What), note)),
    not mattered(B, U, What).
