% Risks and vetoes in each view, and the mitigations that answer them.
% Reads:   bears_up_to/2, cost/2, credits/2, endangers/5, expert/2, hazard/4, mitigation/2, outlook/1, same_origin/2,
%          split_budget/0, tolerance/2, vetoes/3
% Derives: cheapest/3, must_answer/3, price_tag/2, remedy/3, rules_out/2, threat/5, trouble/3

%! {V} goes by {R}, a risk of {O}.
threat(V, R, O, Area, S) :- credits(V, R), hazard(R, O, Area, S).

%! For {V}, the scenario's rules make {R} a risk of {O}.
threat(V, R, O, Area, S) :- outlook(V), endangers(V, R, O, Area, S).

%! For {V}, {R} is a risk of {O}, which a mitigation could answer.
trouble(V, R, O) :- threat(V, R, O, _, _).

%! For {V}, {R} vetoes {O}, and a mitigation could lift it.
trouble(V, R, O) :- vetoes(V, R, O).

%! The mitigation {M} costs {N}.
price_tag(M, N) :- mitigation(M, _), cost(M, N).

%! The mitigation {M} has no stated cost.
price_tag(M, 0) :- mitigation(M, _), not cost(M, _).

%! {V} goes by {M}, which answers {R}.
remedy(V, M, R) :- trouble(V, R, _), mitigation(M, R), credits(V, M).

%! {V} goes by {M}, which answers {D}, the same risk as {R} from the same origin.
remedy(V, M, R) :- trouble(V, R, O), same_origin(R, D), hazard(D, O, _, _), mitigation(M, D), credits(V, M).

%! {M} is the cheapest answer to {R} for {V}.
cheapest(V, M, R) :- remedy(V, M, R), price_tag(M, N), (N, M) <= (K, L) : remedy(V, L, R), price_tag(L, K).

%! For {V}, {R} vetoes {O}, and can be lifted.
must_answer(V, R, O) :- vetoes(V, R, O), remedy(V, _, R).

%! For {V}, {R} can be answered, and is a risk of {O} of severity {S}, where only {N} can be borne.
must_answer(V, R, O) :- threat(V, R, O, _, S), remedy(V, _, R), bears_up_to(V, N), S > N.

%! {R} can be answered, and is a risk of {O} that no owner of {Area} would accept, so a split may not leave it.
must_answer(panel, R, O) :- split_budget, threat(panel, R, O, Area, S), remedy(panel, _, R), tolerance(_, _),
    expert(_, Area), #sum { 1, A : expert(A, Area); -1, A : expert(A, Area), tolerance(A, N), N < S } = 0.

%! For {V}, {R} vetoes {O} and nothing lifts it.
rules_out(V, O) :- vetoes(V, R, O), not remedy(V, _, R).
