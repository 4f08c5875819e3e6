% The decision: the best plan. The preferences after points only make the optimum unique.
% Reads:   concluded/0, deciding/0, eligible/2, offer/4, pick/2, split_budget/0, surcharge/4, total/3
% Derives: chosen/1, funded/3, leading/1, level/1, place/3, tied/1

#const prefer_points = 3.
#const prefer_thrift = 2.
#const prefer_order = 1.

%! {K} offers come after that of {O} as {Tier}, in the order of names.
place(O, Tier, K) :- deciding, offer(O, Tier, _, _),
    K = #count { P, Other : offer(P, Other, _, _), (P, Other) > (O, Tier) }.

%! {O} is picked, with {N} points.
leading(O) :- deciding, pick(O, _), total(panel, O, N).

%! {O} has {N} points, as the picked option {P} has.
level(O) :- deciding, not split_budget, pick(P, _), total(panel, P, N), total(panel, O, N), eligible(panel, O), O != P.

%! {O} is level with the option picked.
leading(O) :- level(O).

%! The panel has concluded, and {O} is its best choice.
chosen(O) :- concluded, leading(O), not level(_).

%! The panel has concluded, and {O} shares the highest total.
tied(O) :- concluded, leading(O), level(_).

%! {O} is chosen as {Tier}, and costs {Base}, with {N} more for mitigations.
funded(O, Tier, Base + N) :- chosen(O), pick(O, Tier), offer(O, Tier, Base, _),
    N = #sum { K, M : surcharge(panel, O, M, K) }.

%! Prefer the option with the most points.
:~ deciding, not split_budget, pick(O, _), total(panel, O, N). [-N@prefer_points, O]

%! Prefer the split with the most points, counted in hundredths.
:~ deciding, split_budget, pick(O, Tier), offer(O, Tier, _, Share), total(panel, O, N). [-N * Share@prefer_points, O]

%! Between splits of equal worth, prefer the cheaper.
:~ deciding, split_budget, pick(O, Tier), offer(O, Tier, N, _). [N@prefer_thrift, O]

%! Between splits of equal worth, prefer the one whose mitigations are cheaper.
:~ deciding, split_budget, pick(O, _), surcharge(panel, O, M, N). [N@prefer_thrift, M, mitigation]

%! Between plans that are otherwise equal, leave out the last name first.
:~ pick(O, Tier), place(O, Tier, K). [1@prefer_order - K, O]
