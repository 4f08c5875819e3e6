% What a kit does for an option. A kit is a set of mitigations: kit(V, O, K) names one, and in_kit/4 gives its members.
% best_kit.lp tries kits for each option by itself, and a plan has one of its own.
% Reads:   at_stake/6, contingent/1, in_kit/4, kit/3, mitigation/2, must_answer/3, origin/2, remedy/3, same_origin/2,
%          trouble/3, weighs/3
% Derives: kit_answers/4, kit_brings/6, kit_counts/6, kit_echoes/5, kit_fails/3, kit_weighs/6

%! For {V}, {M} is among the mitigations in hand for {O}, and answers {R}.
kit_answers(V, O, K, R) :- in_kit(V, O, K, M), remedy(V, M, R), trouble(V, R, O).

%! For {V}, {R} has to be answered if {O} is to be had, and these mitigations do not answer it.
kit_fails(V, O, K) :- kit(V, O, K), must_answer(V, R, O), not kit_answers(V, O, K, R).

%! For {V}, {E} is worth {S} to {O}, and is no mitigation.
kit_brings(V, O, K, E, Area, S) :- kit(V, O, K), at_stake(V, E, O, Area, S, scored), contingent(E), not mitigation(E, _).

%! For {V}, {M} is bought, and has a side effect of {S} on {O}.
kit_brings(V, O, K, M, Area, S) :- in_kit(V, O, K, M), at_stake(V, M, O, Area, S, scored).

%! For {V}, nothing that is bought answers {R}, a risk of {O}.
kit_brings(V, O, K, R, Area, S) :- kit(V, O, K), at_stake(V, R, O, Area, S, risked), contingent(R),
    not kit_answers(V, O, K, R).

%! For {V}, {E} shares its origin, and after weights is worth {N} on its side of {O}.
kit_weighs(V, O, K, E, Side, (N, Origins)) :- kit_brings(V, O, K, E, _, Z), same_origin(E, _),
    Side = (-1; 1), Side * Z > 0,
    N = #sum { |S| * W, Area, S : kit_brings(V, O, K, E, Area, S), S * Side > 0, weighs(V, Area, W) },
    Origins = #count { Origin : origin(E, Origin) }.

%! For {V}, {E} only repeats {D}, which has the same origin and after weights says at least as much about {O}.
kit_echoes(V, O, K, E, Side) :- kit_weighs(V, O, K, E, Side, Less), same_origin(E, D),
    kit_weighs(V, O, K, D, Side, More), (More, E) > (Less, D).

%! For {V}, {E} is worth {S} to {O}, and repeats nothing of the same origin.
kit_counts(V, O, K, E, Area, S) :- kit_brings(V, O, K, E, Area, S),
    S * Side <= 0 : kit_echoes(V, O, K, E, Side).
