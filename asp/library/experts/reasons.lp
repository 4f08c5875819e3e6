% The reason that a speaker gives for its position. The first that applies is said; within one, the weightiest.
% Reads:   barred/3, counts/5, eligible/2, out_for_panel/1, own_weight/3, point/2, position/2, total/3, unsaid/2,
%          weighs/3
% Derives: passed_over/4, quotable/1, wording/2

%! {E} has been said, or the speaker is saying it, or the scenario's rules conclude it.
quotable(E) :- position(A, _), counts(A, E, _, _, _), point(E, _) : unsaid(A, E).

%! {A} speaks for {O}, and bars {P} for {Reason}, although {P} has {K} points and so at least as many.
passed_over(O, P, Reason, -K) :- position(A, prefer(O)), barred(A, P, Reason), total(A, P, K), total(A, O, N), K >= N.

%! I favour {O}, because {P} is out.
wording(prefer(O), because(1, Key, (1, P, P))) :- passed_over(O, P, _, Key), out_for_panel(P).

%! I favour {O}, because {R} makes {P} too risky for me.
wording(prefer(O), because(1, Key, (2, P, R))) :- passed_over(O, P, too_risky(R), Key).

%! I favour {O}, because I would rule out {P}.
wording(prefer(O), because(1, Key, (3, P, P))) :- passed_over(O, P, _, Key).

%! I favour {O}, mainly because of {E}.
wording(prefer(O), because(2, Key, E)) :- position(A, prefer(O)), counts(A, E, O, Area, S), weighs(A, Area, W),
    Key = -S * W, Key < 0, quotable(E).

%! I favour {O}, because {E} counts against {P}.
wording(prefer(O), because(3, Key, (E, P))) :- position(A, prefer(O)), counts(A, E, P, Area, S), weighs(A, Area, W),
    Key = S * W, Key < 0, P != O, eligible(A, P), quotable(E).

%! I favour {O}, because of {E}, which I will come to.
wording(prefer(O), because(4, Key, E)) :- position(A, prefer(O)), counts(A, E, P, Area, S), weighs(A, Area, W),
    Key = -|S * W|, Key < 0, not quotable(E), #count { 1 : P = O, S > 0; 1 : P != O, S < 0 } > 0.

%! I favour {O}, because nothing else does as well.
wording(prefer(O), because(5, 0, O)) :- position(A, prefer(O)).

%! I now favour {O}, because {P} is out.
wording(reconsider(P, O), because(0, 0, 0)) :- position(A, reconsider(P, O)), barred(A, P, _), out_for_panel(P).

%! I now favour {O}, because I would rule out {P}.
wording(reconsider(P, O), because(1, 0, 0)) :- position(A, reconsider(P, O)), barred(A, P, _).

%! I now favour {O}, because by my own weights it has {N} points, and {P} {K}.
wording(reconsider(P, O), because(2, N, K)) :- position(A, reconsider(P, O)), total(A, O, N), total(A, P, K),
    own_weight(A, _, _).

%! I now favour {O}, because by all that I know it has {N} points, and {P} {K}.
wording(reconsider(P, O), because(3, N, K)) :- position(A, reconsider(P, O)), total(A, O, N), total(A, P, K).

%! I no longer favour {P}, because I rule it out.
wording(abstain(P), because(1, 0, 0)) :- position(A, abstain(P)), barred(A, P, _).

%! I no longer favour {P}, because others have overtaken it, and they tie.
wording(abstain(P), because(2, 0, 0)) :- position(A, abstain(P)).
