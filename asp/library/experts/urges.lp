% An expert's policy, written once over a view V that stands for the mind of A.
% urge(V, Subject, Move, Rank): a lower Rank comes first, and a turn has one move about a subject.
% Reads:   accepted/1, amended/2, argument/1, author/2, defeated/1, defensible/2, disagrees/3, hazard/4, logged/3,
%          mind/2, mitigation/2, opposed/2, outclassed/2, owes/2, pertinent/3, says/3, shores_up/2, stands_on/2,
%          stronger/2, testimonial/1, threshold/3, undermines/2, unsaid/2, worrying/1, yielded/2
% Derives: beaten/2, beaten_on/3, citable/2, has_answer/3, need_not_decline/2, urge/4

#const rank_bar = 5.
#const rank_revise = 10.
#const rank_concede = 20.
#const rank_answer = 30.
#const rank_towards_bar = 35.
#const rank_reply = 40.
#const rank_cover = 45.
#const rank_claim = 50.
#const rank_last = 60.

%! {V} has yet to say {E}, which is evidence of the case and not testimony.
citable(V, E) :- unsaid(V, E), not testimonial(E).

%! {A}'s claim {C} is defeated, {A} has not given it up, and {V} has no defence left.
beaten(V, C) :- mind(V, A), author(A, C), defeated(C), not yielded(C, _), not defensible(V, C).

%! {A}'s claim {C} stands but for {F}, {A} has not given that up, and {V} has no defence left.
beaten_on(V, C, F) :- mind(V, A), author(A, C), defeated(line(C, F)), not defeated(C), not yielded(C, _),
    not amended(C, F), not defensible(V, line(C, F)).

%! {V} would give up its claim {C} on {F} alone, for {E}, which stands.
urge(V, line(C, F), amend(C, F, E), rank_revise) :- beaten_on(V, C, F), disagrees(E, C, F),
    stands_on(E, F).

%! {V} would replace its beaten claim {C} with {E}, which stands.
urge(V, C, revise(C, E), rank_revise) :- beaten(V, C), opposed(E, C), accepted(E).

%! {V} would replace its beaten claim {C} with its own {E}.
urge(V, E, revise(C, E), rank_revise) :- beaten(V, C), opposed(E, C), citable(V, E).

%! {V} would concede its beaten claim {C}, having nothing to put in its place.
urge(V, C, concede(C), rank_concede) :- beaten(V, C), #count { E : opposed(E, C), citable(V, E) } = 0.

%! {A} owes an answer to {Q}, and {V} has yet to say {E}, which bears on it.
has_answer(V, E, Q) :- mind(V, A), owes(A, Q), pertinent(V, E, Q).

%! {V} would answer {Q} with {E}.
urge(V, E, answer(E, Q), rank_answer) :- has_answer(V, E, Q), citable(V, E).

%! The scenario's rules decide {Q}, and {V} has yet to say {E}, which may be one of their premises.
need_not_decline(V, whether(O, Q)) :- mind(V, A), owes(A, whether(O, Q)), not threshold(Q, _, _), unsaid(V, E),
    says(E, _, _).

%! Only the Integrator asked about {O}, and a pass will tell it enough.
need_not_decline(V, about(O, Area)) :- mind(V, A), owes(A, about(O, Area)), not logged(_, _, ask(A, about(O, Area))).

%! {A} owes an answer to {Q}, and {V} has none, so it would say so.
urge(V, Q, cannot_answer(Q), rank_answer) :- mind(V, A), owes(A, Q), not has_answer(V, _, Q),
    not need_not_decline(V, Q).

%! {V} would rebut {C}, which is neither defeated nor the stronger, with {E}.
urge(V, E, rebut(E, C), rank_reply) :- citable(V, E), opposed(E, C), argument(C), not defeated(C), not stronger(C, E).

%! {C} has been said, and {V} would undercut it with {E}.
urge(V, E, undercut(E, C), rank_reply) :- citable(V, E), undermines(E, C), argument(C).

%! {C} has been said, and {V} would back it with {E}.
urge(V, E, back(E, C), rank_reply) :- citable(V, E), shores_up(E, C), argument(C).

%! {R} troubles the panel, and {V} would offer {M} against it.
urge(V, M, mitigate(M, R), rank_reply) :- citable(V, M), mitigation(M, R), worrying(R).

%! {V} has yet to raise the risk {R}, and would.
urge(V, R, raise(R), rank_claim) :- citable(V, R), hazard(R, _, _, _).

%! {V} has yet to say {E}, and would claim it, whether or not it can see what follows from it.
urge(V, E, claim(E), rank_claim) :- citable(V, E), not hazard(E, _, _, _), not mitigation(E, _), not outclassed(V, E).

%! {V} would claim {E} only after all else, as it holds better.
urge(V, E, claim(E), rank_last) :- citable(V, E), outclassed(V, E).
