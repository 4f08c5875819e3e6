% Why an option gets no share of a split. See answers_options.lp.
% Reads:   answer_state/2, barred/3, budget/1, depends_on/2, forced/1, incompatible/2, leading/1, least_price/2, pick/2,
%          split_budget/0, total/3
% Derives: answer_crowded/1, answer_kept_out/2, answer_needs/2, answer_outlay/3, answer_why/3

%! It has {N} points, so funding it would add nothing.
answer_why(O, 3, worthless(N)) :- split_budget, answer_state(O, behind), total(panel, O, N), N <= 0.

%! {O} cannot be funded without {P}.
answer_needs(O, P) :- depends_on(O, P).

%! {O} cannot be funded without {P}, by way of {X}.
answer_needs(O, P) :- answer_needs(O, X), depends_on(X, P).

%! {O} is incompatible with {P}, which is in the plan.
answer_kept_out(O, clashes(P)) :- leading(P), incompatible(O, P; P, O).

%! {O} needs {P}, which is barred or is incompatible with what is in the plan.
answer_kept_out(O, needs(P)) :- answer_needs(O, P),
    #count { 1 : barred(panel, P, _); 1 : leading(X), incompatible(P, X); 1 : leading(X), incompatible(X, P) } > 0.

%! {O} is worth points and is left out, though neither a bar on what it needs nor a conflict keeps it out.
answer_crowded(O) :- split_budget, answer_state(O, behind), total(panel, O, N), N > 0, pick(_, _),
    not answer_kept_out(O, _).

%! {O} would cost {N} with all that it depends on, and {Forced} more goes to what has to be funded besides.
answer_outlay(O, N, Forced) :- answer_crowded(O),
    N = #sum { K, O : least_price(O, K); K, P : answer_needs(O, P), least_price(P, K) },
    Forced = #sum { K, P : forced(P), not answer_needs(O, P), least_price(P, K) }.

%! With what it depends on it costs {Cost} at the least, and no plan within the budget of {Budget} earns more by having it.
answer_why(O, 3, crowded_out_together(Cost, Budget)) :- answer_outlay(O, N, Forced), answer_needs(O, _), budget(B),
    N + Forced <= B, Cost = money(N), Budget = money(B).

%! It costs {Cost} at the least, and no plan within the budget of {Budget} earns more by having it.
answer_why(O, 3, crowded_out(Cost, Budget)) :- answer_outlay(O, N, Forced), not answer_needs(O, _), budget(B),
    N + Forced <= B, Cost = money(N), Budget = money(B).

%! With all that it depends on it costs {Cost}, and what has to be funded leaves only {Left} of the budget of {Budget}.
answer_why(O, 3, no_room(Cost, Left, Budget)) :- answer_outlay(O, N, Forced), budget(B), N + Forced > B,
    Cost = money(N), Left = money(B - Forced), Budget = money(B).

%! What it depends on takes away as many points as it would bring.
answer_why(O, 3, outweighed) :- answer_crowded(O), answer_needs(O, _), not budget(_).

%! It cannot go with {P}, which is in the plan.
answer_why(O, 2, excluded_by(P)) :- answer_state(O, behind), answer_kept_out(O, clashes(P)).

%! It depends on {P}, which is barred, or cannot go with what is in the plan.
answer_why(O, 2, needs(P)) :- answer_state(O, behind), answer_kept_out(O, needs(P)).
