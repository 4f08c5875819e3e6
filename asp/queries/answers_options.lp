% Why each option won or lost, as points to tell a reader, the lowest Rank first. The rule's sentence is what is told,
% so it uses only the variables of the head. money(N) and turn(T) are worded as such.
% Reads:   accepted/1, area_total/3, at_stake/6, attacks/2, barred/3, bears/4, buys/3, chosen/1, counts/5, defeated/1,
%          depends_on/2, eligible/2, goes_with/3, kit_echoes/5, leading/1, mitigation/2, must_fund/1, option/1, pick/2,
%          remedy/3, risk_status/3, split_budget/0, tied/1, tier/4, total/3, vetoes/3, weighted/3
% Derives: answer_lead/1, answer_state/2, answer_why/3

%! {O} is chosen.
answer_state(O, chosen) :- chosen(O).

%! {O} is tied.
answer_state(O, tied) :- tied(O).

%! {O} leads, and is neither chosen nor tied.
answer_state(O, leading) :- leading(O), not chosen(O), not tied(O).

%! Nothing bars {O}, and it does not lead.
answer_state(O, behind) :- eligible(panel, O), not leading(O).

%! {O} is barred for more than the want of an answer.
answer_state(O, out) :- barred(panel, O, Reason), Reason != unknown(Q) : barred(panel, O, unknown(Q)).

%! {O} is barred only for the want of an answer.
answer_state(O, unproven) :- barred(panel, O, unknown(_)), not answer_state(O, out).

%! {P} is the one option that is picked.
answer_lead(P) :- pick(P, _), not split_budget.

%! It is {Gap} points ahead of {P}, the best of the others that are not barred.
answer_why(O, 3, ahead(P, Gap)) :- answer_lead(O), total(panel, O, N), eligible(panel, P), total(panel, P, K), K < N,
    (-K, P) = #min { (-M, X) : total(panel, X, M), eligible(panel, X), X != O }, Gap = N - K.

%! Every other option is barred.
answer_why(O, 3, alone) :- answer_lead(O), option(P), P != O, #count { X : eligible(panel, X) } = 1.

%! It is level with {P}.
answer_why(O, 3, level(P)) :- leading(O), leading(P), O != P, not split_budget.

%! It is {Gap} points behind {P}.
answer_why(O, 3, behind(P, Gap)) :- answer_state(O, behind), answer_lead(P), total(panel, O, N), total(panel, P, K),
    Gap = K - N.

%! On {Area} it has {Gap} points less than {P}.
answer_why(O, 4, loses_on(Area, P, Gap)) :- answer_why(O, 3, behind(P, _)), area_total(O, Area, N),
    area_total(P, Area, K), N < K, Gap = K - N.

%! It has {N} points, and no other plan that the constraints allow is worth more than this one.
answer_why(O, 3, planned(N)) :- split_budget, pick(O, full), total(panel, O, N).

%! As {Tier} it gains {Gain} of its {N} points, and no other plan that the constraints allow is worth more than this one.
answer_why(O, 3, planned_in_part(Tier, Gain, N)) :- pick(O, Tier), tier(O, Tier, _, Share), total(panel, O, N),
    Gain = hundredths(N * Share).

%! The case says that it has to be funded.
answer_why(O, 2, required) :- leading(O), must_fund(O).

%! {P} is in the plan, and depends on it.
answer_why(O, 2, needed_by(P)) :- leading(O), leading(P), depends_on(P, O).

%! Its best ground is {E}, which earns it {N} points.
answer_why(O, 5, ground(E, N)) :- leading(O), weighted(E, O, N), N > 0, (-N, E) = #min { (-K, D) : weighted(D, O, K) }.

%! Its heaviest drawback is {E}, which costs it {Loss} points.
answer_why(O, 5, drawback(E, Loss)) :- answer_state(O, behind), (N, E) = #min { (K, D) : weighted(D, O, K) },
    N < 0, Loss = -N.

%! {C} spoke for it, but fell to {X}.
answer_why(O, 6, lost(C, X)) :- option(O), not leading(O), bears(C, O, _, S), S > 0, defeated(C),
    X = #min { Y : attacks(Y, C), accepted(Y) }.

%! {E} adds nothing, since it only repeats another claim of the same origin.
answer_why(O, 6, echo(E)) :- goes_with(panel, O, K), kit_echoes(panel, O, K, E, _).

%! {R} would have ruled it out, but {M} answers that.
answer_why(O, 6, lifted(R, M)) :- vetoes(panel, R, O), buys(panel, O, M), remedy(panel, M, R).

%! {M} is not bought for it, so its side effects do not count.
answer_why(O, 6, unbought(M)) :- mitigation(M, _), at_stake(panel, M, O, _, _, scored), not counts(panel, M, O, _, _),
    not buys(panel, O, M).

%! {R} costs it nothing, as {M} answers that.
answer_why(O, 6, spared(R, M)) :- risk_status(R, O, mitigated), buys(panel, O, M), remedy(panel, M, R).
