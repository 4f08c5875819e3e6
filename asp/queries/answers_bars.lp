% What bars an option, in the words of the case. See answers_options.lp.
% Reads:   answer_lead/1, barred/3, believes/3, budget/1, credits/2, least_price/2, passes/4, remedy/3, says/3,
%          surcharge/4, threshold/3, total/3, vetoes/3
% Derives: answer_failed/6, answer_why/3

%! {E} stands, and gives the {Attribute} of {O} as {X}, which fails {Test} of {Q}.
answer_failed(O, Q, E, Attribute, X, Test) :- barred(panel, O, fails(Q)), threshold(Q, Attribute, Test),
    believes(panel, (O, Attribute), X), not passes(panel, O, Attribute, Test), says(E, (O, Attribute), X),
    credits(panel, E).

%! It fails {Q}.
answer_why(O, 1, fails(Q)) :- barred(panel, O, fails(Q)), not answer_failed(O, Q, _, _, _, _).

%! It fails {Q}: {E} gives its {Attribute} as {X}, and the most allowed is {N}.
answer_why(O, 1, too_high(Q, E, Attribute, X, N)) :- answer_failed(O, Q, E, Attribute, X, at_most(N)).

%! It fails {Q}: {E} gives its {Attribute} as {X}, and the least allowed is {N}.
answer_why(O, 1, too_low(Q, E, Attribute, X, N)) :- answer_failed(O, Q, E, Attribute, X, at_least(N)).

%! It fails {Q}: {E} gives its {Attribute} as {X}, and it has to be {Y}.
answer_why(O, 1, differs(Q, E, Attribute, X, Y)) :- answer_failed(O, Q, E, Attribute, X, equals(Y)).

%! {R} rules it out, and nothing that stands lifts that.
answer_why(O, 1, vetoed(R)) :- vetoes(panel, R, O), not remedy(panel, _, R).

%! A rule of the case rules it out.
answer_why(O, 1, ruled_out) :- barred(panel, O, ruled_out), not answer_why(O, 1, vetoed(_)).

%! With the mitigations that it cannot do without, it costs {Cost}, and the budget is {Budget}.
answer_why(O, 1, mitigated_over_budget(Cost, Budget)) :- barred(panel, O, over_budget), budget(B), Budget = money(B),
    least_price(O, N), More = #sum { K, M : surcharge(panel, O, M, K) }, More > 0,
    Cost = money(N + More).

%! It costs {Cost} at the least, and the budget is {Budget}.
answer_why(O, 1, over_budget(Cost, Budget)) :- barred(panel, O, over_budget), budget(B), Budget = money(B),
    least_price(O, N), Cost = money(N), not answer_why(O, 1, mitigated_over_budget(_, _)).

%! No claim that stands shows whether it meets {Q}.
answer_why(O, 2, unproven(Q)) :- barred(panel, O, unknown(Q)).

%! It has {N} points, more than {P}, but points do not count for an option that is barred.
answer_why(O, 3, in_vain(P, N)) :- barred(panel, O, _), answer_lead(P), total(panel, O, N), total(panel, P, K),
    N > K.
