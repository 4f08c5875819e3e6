% Risks and vetoes in each view, and the mitigations that answer them.
% Reads:   cost/2, credits/2, endangers/5, hazard/4, mitigation/2, outlook/1, same_origin/2, vetoes/3
% Derives: applies/3, exposed/5, price_tag/2, remedy/3, rules_out/2, threat/5, trouble/3

%! {V} goes by {R}, a risk of {O}.
threat(V, R, O, Area, S) :- credits(V, R), hazard(R, O, Area, S).

%! In {V}, the scenario's rules make {R} a risk of {O}.
threat(V, R, O, Area, S) :- outlook(V), endangers(V, R, O, Area, S).

%! In {V}, {R} is a risk of {O}, which a mitigation could answer.
trouble(V, R, O) :- threat(V, R, O, _, _).

%! In {V}, {R} vetoes {O}, and a mitigation could lift it.
trouble(V, R, O) :- vetoes(V, R, O).

%! The mitigation {M} costs {N}.
price_tag(M, N) :- mitigation(M, _), cost(M, N).

%! The mitigation {M} has no stated cost.
price_tag(M, 0) :- mitigation(M, _), not cost(M, _).

%! {V} goes by {M}, which answers {R}.
remedy(V, M, R) :- trouble(V, R, _), mitigation(M, R), credits(V, M).

%! {V} goes by {M}, which answers {D}, the same risk as {R} from the same origin.
remedy(V, M, R) :- trouble(V, R, O), same_origin(R, D), hazard(D, O, _, _), mitigation(M, D), credits(V, M).

%! {M} is the cheapest answer to {R} in {V}.
applies(V, M, R) :- remedy(V, M, R), price_tag(M, N), (N, M) <= (K, L) : remedy(V, L, R), price_tag(L, K).

%! In {V}, nothing answers {R}, a risk of {O}.
exposed(V, R, O, Area, S) :- threat(V, R, O, Area, S), not remedy(V, _, R).

%! In {V}, {R} vetoes {O} and nothing lifts it.
rules_out(V, O) :- vetoes(V, R, O), not remedy(V, _, R).
