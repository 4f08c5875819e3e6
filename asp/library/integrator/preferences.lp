% Which plan is the best. The preferences after points and cost only make the optimum unique.
% Reads:   deciding/0, kit_answers/4, merit/3, mitigation/2, no_plan/0, offer/4, outlay/3, pays/2, pick/2,
%          split_budget/0, total/3
% Derives: optimising/0, place/3

#const prefer_a_plan = 4.
#const prefer_points = 3.
#const prefer_thrift = 2.
#const prefer_order = 1.
#const prefer_answers = -100000.

%! The best plan is wanted.
optimising :- deciding.

%! {K} offers come after that of {O} as {Tier}, in the order of names.
place(O, Tier, K) :- optimising, offer(O, Tier, _, _),
    K = #count { P, Other : offer(P, Other, _, _), (P, Other) > (O, Tier) }.

%! Prefer a plan to none.
:~ optimising, no_plan. [1@prefer_a_plan]

%! Prefer the option with the most points.
:~ deciding, not split_budget, pick(O, _), total(panel, O, N). [-N@prefer_points, O]

%! Prefer the plan with the most points, which a split counts in hundredths.
:~ optimising, merit(own, X, N). [-N@prefer_points, X]

%! Between plans of equal worth, prefer the cheaper.
:~ optimising, outlay(own, X, N). [N@prefer_thrift, X]

%! Between plans that are otherwise equal, leave out the last name first.
:~ pick(O, Tier), place(O, Tier, K). [1@prefer_order - K, O]

%! Between equal plans for the same options, prefer the one that answers more risks.
:~ optimising, kit_answers(panel, O, plan(own), R). [-1@prefer_answers, O, R]

%! Between those that answer as many, prefer fewer mitigations.
:~ optimising, pays(own, M). [1@prefer_answers - 1, M]

%! Between those with as many, leave out the last name first.
:~ optimising, pays(own, M), K = #count { L : mitigation(L, _), L > M }. [1@prefer_answers - 2 - K, M]
