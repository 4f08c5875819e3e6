% Whether the plan that a search picks upsets a choice. The choice is one set of offers, or several that tie:
% held(G, O, Tier) gives the set G. held_plan(I, G) is a plan for that set, and held_pays(I, M) its mitigations.
% Reads:   broken/1, by_itself/1, depends_on/2, held/3, held_pays/2, held_plan/2, merit/3, must_fund/1, outlay/3,
%          split_budget/0
% Derives: beats/1, chosen/1, departs/1, matches/1, no_plan/0, outscores/2, padded/0, pays/2, searching/0, takes/3,
%          undersells/2, upset/0

%! Plans are searched for.
searching.

%! A search may find no plan.
{ no_plan }.

%! The scenario's constraints on what is chosen bind the rival, which has {O}.
chosen(O) :- takes(own, O, _), not by_itself(_).

%! The held plan {I} has {O} as {Tier}.
takes(I, O, Tier) :- held_plan(I, G), held(G, O, Tier).

%! The held plan {I} pays for {M}.
pays(I, M) :- held_plan(I, _), held_pays(I, M).

%! The rival has {O} as {Tier}, and the held set {G} does not.
departs(G) :- held_plan(_, G), takes(own, O, Tier), not held(G, O, Tier).

%! The held set {G} has {O} as {Tier}, and the rival does not.
departs(G) :- held(G, O, Tier), not takes(own, O, Tier).

%! The rival has at least {K} points more than the held plan {I}.
outscores(I, K) :- held_plan(I, _), not no_plan, K = 0..1,
    #sum { N, own, X : merit(own, X, N); -N, I, X : merit(I, X, N) } >= K.

%! The rival split costs at least {K} less than the held plan {I}.
undersells(I, K) :- held_plan(I, _), split_budget, K = 0..1,
    #sum { N, I, X : outlay(I, X, N); -N, own, X : outlay(own, X, N) } >= K.

%! The held plan {I} is not allowed.
beats(I) :- held_plan(I, _), broken(I).

%! The rival has more points than the held plan {I}.
beats(I) :- outscores(I, 1).

%! The rival split has as many points as the held plan {I}, and costs less.
beats(I) :- outscores(I, 0), undersells(I, 1).

%! The rival beats the held plan {I}.
matches(I) :- beats(I).

%! The rival split has {O}, which adds no points, and which nothing calls for.
padded :- split_budget, takes(own, O, _), not must_fund(O), not takes(own, P, _) : depends_on(P, O);
    #sum { N, E, Area, S : merit(own, (O, E, Area, S), N) } <= 0.

%! The rival has as many points as the held plan {I} and, if it is a split, costs no more.
matches(I) :- outscores(I, 0), not padded, undersells(I, 0) : split_budget.

%! The rival is not the held set {G}, and beats every plan for it.
upset :- departs(G), beats(I) : held_plan(I, G).
