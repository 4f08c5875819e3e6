% Which point to make, written once over a view V: the speaker's own, or its picture of a peer's.
% The aim is that the decider should choose as she would if she had all that V has. A lower key comes first.
% Reads:   barred/3, bears/4, choosing/1, enabled/1, expert/1, free_of_charge/1, hazard/4, hopeless/3, inclines/3,
%          left_to_peer/2, owes/2, panel_weight/2, pertinent/3, pictured/2, points_left/2, ranked/5, scores/5,
%          short_meeting/0, speaking/1, split_budget/0, total/3, unproven/3, unsaid/2, urge/4, viable/3
% Derives: chooser/2, clout/2, misjudgement/3, misleads/2, overrated/4, pitch/2, point_key/3, regret/3, urgency/3

%! {A} is choosing in its own view.
chooser(A, A) :- choosing(A), expert(A).

%! {A} pictures {B} choosing.
chooser((A, B), B) :- choosing((A, B)).

%! After {X} she would lean to {O}, and not if she had all that {V} has.
misleads(V, X) :- inclines(V, X, O), not inclines(V, everything, O).

%! With all that {V} has she would lean to {O}, and not after {X}.
misleads(V, X) :- pictured(V, X), inclines(V, everything, O), not inclines(V, X, O).

%! With all that {V} has she would lean to {O}, and after {X} she would not know that it meets {Q}.
misleads(V, X) :- inclines(V, everything, O), unproven(told(V, X), O, Q), pictured(V, X),
    not unproven(told(V, everything), O, Q).

%! {A} owes an answer to {Q}, on which {E} bears for {V}.
urgency(V, E, 0) :- pictured(V, only(E)), chooser(V, A), owes(A, Q), pertinent(V, E, Q).

%! {E} alone would have her choose as all that {V} has would.
urgency(V, E, 1) :- pictured(V, only(E)), not misleads(V, only(E)).

%! Without {E}, all else that {V} has would not be enough, and {A} has a point to follow it with.
urgency(V, E, 2) :- misleads(V, all_but(E)), chooser(V, A), points_left(A, N), N > 1.

%! {V} could say {E}.
urgency(V, E, 3) :- pictured(V, only(E)).

%! After {E} she might take an option that is barred, or one that is {N} points short of the best, by all that {V} has.
regret(V, E, N) :- pictured(V, only(E)), N = #max { 0; #sup : inclines(V, only(E), O), hopeless(V, everything, O);
    Best - K : not split_budget, inclines(V, only(E), O), total(told(V, everything), O, K),
               inclines(V, everything, P), total(told(V, everything), P, Best) }.

%! After {E}, she would give {O} {K} points, against {Informed} with all that {V} has.
overrated(V, E, O, K - Informed) :- pictured(V, only(E)), viable(V, everything, O), total(told(V, only(E)), O, K),
    total(told(V, everything), O, Informed).

%! After {E} she would miss or imagine {Bars} bars, and misjudge no gap between options by more than {High} less {Low}.
misjudgement(V, E, (Bars, High - Low)) :- pictured(V, only(E)),
    Bars = #count { O, R : barred(told(V, only(E)), O, R), not barred(told(V, everything), O, R);
                    O, R : barred(told(V, everything), O, R), not barred(told(V, only(E)), O, R) },
    High = #max { N : overrated(V, E, _, N); 0 : not viable(V, everything, _); 0 : split_budget },
    Low = #min { N : overrated(V, E, _, N); 0 : not viable(V, everything, _); 0 : split_budget }.

%! {E} is worth at most {N} weighted points to any option, either way.
clout(E, N) :- short_meeting, speaking(A), urge(_, E, _, _),
    N = #max { 0; |S| * W : bears(E, _, Area, S), panel_weight(Area, W); S * W : hazard(E, _, Area, S), panel_weight(Area, W);
               |S| : scores(adding(E), Name, O, _, S), not scores(panel, Name, O, _, S) }.

%! {V} thinks that she lacks {E}, and leaves it to no peer. After it, her regret would be {Regret}.
point_key(V, E, (Urgency, Regret, -Needed, Error, -N)) :- urgency(V, E, Urgency), regret(V, E, Regret),
    Needed = #count { 1 : misleads(V, all_but(E)) }, misjudgement(V, E, Error), clout(E, N), not left_to_peer(V, E).

%! {V} counts on a peer to say {E}, so says it itself only for want of anything else.
point_key(V, E, (4, 0, 0, 0, -N)) :- pictured(V, only(E)), left_to_peer(V, E), clout(E, N).

%! {A} does not think about others, and could say {E}, which has the rank {Rank} and is worth {N}.
point_key(A, E, (Rank, -N)) :- speaking(A), points_left(A, _), not enabled(tom), unsaid(A, E),
    not free_of_charge(E), ranked(A, E, _, Rank, _), clout(E, N).

%! Of the points that {V} could make, {E} has the least key.
pitch(V, E) :- point_key(V, _, _), (_, E) = #min { (Key, D) : point_key(V, D, Key) }.
