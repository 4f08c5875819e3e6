% The evidence that makes the gap in points, in the plain answer of `moot why`. See why_options.lp.
% Reads:   answer_state/2, answer_why/3, area_total/3, author/2, first_said/2, in_evidence/1, leading/1, split_budget/0,
%          tabled/1, weighted/3, why_option/1
% Derives: why_heavy/6, why_side/3, why_told/2, why_weighs/5

#const why_most_items = 3.

%! It gains {Gap} points on {Area}.
why_told((O, 4, 0), gains_on(Area, Gap)) :- why_option(O), answer_why(O, 3, ahead(P, _)), area_total(O, Area, N),
    area_total(P, Area, K), N > K, Gap = N - K.

%! {O} is asked about, and is behind {P}: what is for {P}, and what is against {O}, makes the gap.
why_side(O, P, for; O, O, against) :- why_option(O), answer_why(O, 3, behind(P, _)).

%! {O} is asked about, and is ahead of {P}: what is for {O}, and what is against {P}, makes the gap.
why_side(O, O, for; O, P, against) :- why_option(O), answer_why(O, 3, ahead(P, _)).

%! {O} is asked about, and leads with no gap to tell of: what is for it counts.
why_side(O, O, for) :- why_option(O), leading(O), not answer_why(O, 3, ahead(_, _)).

%! {O} is asked about, and is left out of a split: what is against it counts.
why_side(O, O, against) :- why_option(O), split_budget, answer_state(O, behind).

%! {E} adds {N} points to {X}, which helps to decide about {O}.
why_weighs(O, X, E, N, for) :- why_side(O, X, for), weighted(E, X, N), N > 0.

%! {E} takes {N} points from {X}, which helps to decide about {O}.
why_weighs(O, X, E, N, against) :- why_side(O, X, against), weighted(E, X, K), K < 0, N = -K.

%! {E} is among the heaviest items that decide about {O}: {Place} come before it.
why_heavy(O, Place, X, E, N, Side) :- why_weighs(O, X, E, N, Side), Place < why_most_items,
    Place = #count { Y, D : why_weighs(O, Y, D, K, _), (-K, Y, D) < (-N, X, E) }.

%! {E} earns {X} {N} points, as {A} said in turn {T}.
why_told((O, 5, Place), earns(E, X, N, A, T)) :- why_heavy(O, Place, X, E, N, for), author(A, E), first_said(E, T).

%! {E} costs {X} {N} points, as {A} said in turn {T}.
why_told((O, 5, Place), costs(E, X, N, A, T)) :- why_heavy(O, Place, X, E, N, against), author(A, E), first_said(E, T).

%! {E} earns {X} {N} points, by a rule of the case.
why_told((O, 5, Place), rule_earns(E, X, N)) :- why_heavy(O, Place, X, E, N, for), not tabled(E),
    not in_evidence(E).

%! {E} costs {X} {N} points, by a rule of the case.
why_told((O, 5, Place), rule_costs(E, X, N)) :- why_heavy(O, Place, X, E, N, against), not tabled(E),
    not in_evidence(E).

%! {E} earns {X} {N} points. Nobody said it, but the decider knew it.
why_told((O, 5, Place), unsaid_earns(E, X, N)) :- why_heavy(O, Place, X, E, N, for), in_evidence(E), not tabled(E).

%! {E} costs {X} {N} points. Nobody said it, but the decider knew it.
why_told((O, 5, Place), unsaid_costs(E, X, N)) :- why_heavy(O, Place, X, E, N, against), in_evidence(E), not tabled(E).
