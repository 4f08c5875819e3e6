% An expert's policy, written once over a view V that stands for the mind of A.
% urge(V, Subject, Move, Rank): a lower Rank comes first, and a turn has one move about a subject.
% Reads:   accepted/1, argument/1, author/2, bears_up_to/2, defeated/1, defensible/2, expert/1, expert/2, exposed/5,
%          flagged/1, hazard/4, logged/3, mind/2, mitigation/2, opposed/2, outclassed/2, owes/2, relevant/2, says/3,
%          shores_up/2, stronger/2, threshold/3, trouble/3, undermines/2, unsaid/2, yielded/2
% Derives: answers_for/3, beaten/2, has_answer/3, need_not_decline/2, urge/4

#const rank_revise = 1.
#const rank_concede = 2.
#const rank_answer = 3.
#const rank_reply = 4.
#const rank_claim = 5.
#const rank_last = 6.

%! {A}'s claim {C} is beaten, and {V} has no defence left.
beaten(V, C) :- mind(V, A), author(A, C), defeated(C), not yielded(C, _), not defensible(V, C).

%! {V} would replace its beaten claim {C} with {E}, which stands.
urge(V, C, revise(C, E), rank_revise) :- beaten(V, C), opposed(E, C), accepted(E).

%! {V} would replace its beaten claim {C} with its own {E}.
urge(V, E, revise(C, E), rank_revise) :- beaten(V, C), opposed(E, C), unsaid(V, E).

%! {V} would concede its beaten claim {C}, having nothing to put in its place.
urge(V, C, concede(C), rank_concede) :- beaten(V, C), #count { E : opposed(E, C), unsaid(V, E) } = 0.

%! {V} has {E}, which answers {Q}.
has_answer(V, E, Q) :- mind(V, A), owes(A, Q), relevant(E, Q), unsaid(V, E).

%! {V} would answer {Q} with {E}.
urge(V, E, answer(E, Q), rank_answer) :- has_answer(V, E, Q).

%! The scenario's rules decide {Q}, and {V} has yet to say {E}, which may be one of their premises.
need_not_decline(V, whether(O, Q)) :- mind(V, A), owes(A, whether(O, Q)), not threshold(Q, _, _), unsaid(V, E),
    says(E, _, _).

%! Only the Integrator asked about {O}, and a pass will tell it enough.
need_not_decline(V, about(O, Area)) :- mind(V, A), owes(A, about(O, Area)), not logged(_, _, ask(A, about(O, Area))).

%! {V} would say that it cannot answer {Q}.
urge(V, Q, cannot_answer(Q), rank_answer) :- mind(V, A), owes(A, Q), not has_answer(V, _, Q),
    not need_not_decline(V, Q).

%! {V} would rebut {C} with {E}.
urge(V, E, rebut(E, C), rank_reply) :- unsaid(V, E), opposed(E, C), argument(C), not defeated(C), not stronger(C, E).

%! {V} would undercut {C} with {E}.
urge(V, E, undercut(E, C), rank_reply) :- unsaid(V, E), undermines(E, C), argument(C).

%! {V} would back {C} with {E}.
urge(V, E, back(E, C), rank_reply) :- unsaid(V, E), shores_up(E, C), argument(C).

%! {V} would offer {M} against {R}.
urge(V, M, mitigate(M, R), rank_reply) :- unsaid(V, M), mitigation(M, R), trouble(panel, R, _).

%! {A} owns {Area}, so the risk {R} is for {A} to accept.
answers_for(A, R, S) :- exposed(panel, R, _, Area, S), expert(A, Area).

%! Nobody owns {Area}, so any expert may accept the risk {R}.
answers_for(A, R, S) :- exposed(panel, R, _, Area, S), expert(A), not expert(_, Area).

%! {V} would accept the risk {R}, which the Critic has raised and it can bear.
urge(V, R, accept(R), rank_reply) :- mind(V, A), answers_for(A, R, S), flagged(unaddressed_risk(R, _)),
    not logged(_, _, accept(R)), S <= N : bears_up_to(V, N); #count { M : unsaid(V, M), mitigation(M, R) } = 0.

%! {V} would raise the risk {R}.
urge(V, R, raise(R), rank_claim) :- unsaid(V, R), hazard(R, _, _, _).

%! {V} would claim {E}, whether or not it can see what follows from it.
urge(V, E, claim(E), rank_claim) :- unsaid(V, E), not hazard(E, _, _, _), not mitigation(E, _), not outclassed(V, E).

%! {V} would claim {E} only after all else, as it holds better.
urge(V, E, claim(E), rank_last) :- outclassed(V, E).
