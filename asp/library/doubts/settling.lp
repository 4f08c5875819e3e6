% What each answer would choose, in words. The engine gives each way N in which the doubts that matter can turn out as
% outcome_if(N, D, Answer), and its choice as outcome_has(N, K, O, Tier), with one K for each set that ties.
% Reads:   attacks/2, contested/1, outcome_if/3, unproven/3, unread_on/2
% Derives: sole_rival/2, supposing/2

%! {C} is right
supposing(N, right(C)) :- outcome_if(N, (claim(C); warning(C, _)), stands).

%! {D} is the one contested rival of {C}.
sole_rival(C, D) :- outcome_if(_, claim(C), falls), attacks(D, C), contested(D), attacks(C, D),
    #count { X : attacks(X, C), contested(X) } = 1, #count { X : attacks(X, D), contested(X) } = 1.

%! {D} is right
supposing(N, right(D)) :- outcome_if(N, claim(C), falls), sole_rival(C, D).

%! {C} is wrong
supposing(N, wrong(C)) :- outcome_if(N, (claim(C); warning(C, _)), falls), not sole_rival(C, _).

%! {R} is a real risk
supposing(N, real(R)) :- outcome_if(N, warning(R), stands).

%! {R} is no risk after all
supposing(N, unreal(R)) :- outcome_if(N, warning(R), falls).

%! {O} meets {Q}
supposing(N, meets(O, Q)) :- outcome_if(N, fit(O), met), unproven(panel, O, Q).

%! {O} does not meet {Q}
supposing(N, fails(O, Q)) :- outcome_if(N, fit(O), unmet), unproven(panel, O, Q), #count { R : unproven(panel, O, R) } = 1.

%! {O} fails one of the requirements that it is not known to meet
supposing(N, fails(O)) :- outcome_if(N, fit(O), unmet), #count { Q : unproven(panel, O, Q) } != 1.

%! {O} costs little enough
supposing(N, cheap(O)) :- outcome_if(N, price(O), nothing).

%! {O} costs too much
supposing(N, dear(O)) :- outcome_if(N, price(O), too_much).

%! {S} has no bearing
supposing(N, idle(S)) :- outcome_if(N, unread(O), neither), unread_on(S, O), S = T : unread_on(T, _).

%! what could not be read has no bearing
supposing(N, all_idle) :- outcome_if(N, unread(O), neither), unread_on(S, O), unread_on(T, _), S != T.

%! {F} is {X}
supposing(N, found(F, X)) :- outcome_if(N, unseen(F), is(X)).

%! {F} stays unknown
supposing(N, unfound(F)) :- outcome_if(N, unseen(F), unknown).
