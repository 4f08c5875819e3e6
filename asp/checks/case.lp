% Faults in the facts of a case, and the domains that its vocabulary is typed by.
% Reads:   allowance/1, argument/1, attacks/2, budget/1, cares/3, conflicts/2, cost/2, dated/2, evidence/4, expert/2,
%          item/1, kind_rank/2, mitigation/2, option/1, requirement/2, source/2, source_rank/2, task/2, thinks_cares/4,
%          tier/4, tolerance/2, weight/2
% Derives: fault/2, purchase/1, requirement/1, source_kind/1, task/1, valued/2

%! The option {O} can have a cost.
purchase(O) :- option(O).

%! The mitigation {M} can have a cost.
purchase(M) :- mitigation(M, _).

%! {Kind} is a kind of source.
source_kind(Kind) :- kind_rank(Kind, _).

%! {S} is a task.
task(S) :- task(S, _).

%! {Q} is a requirement.
requirement(Q) :- requirement(Q, _).

%! the name {A} is taken by a part of every panel; call the expert something else
fault(expert(A, Area), taken) :- expert(A, Area), A = (panel; critic; integrator; orchestrator).

%! an expert cannot be named by a pair, which stands for a view
fault(expert((A, B), Area), pair) :- expert((A, B), Area).

%! {X} has a cost.
valued(cost(X), cost(X, N)) :- cost(X, N).

%! {Area} has a weight.
valued(weight(Area), weight(Area, W)) :- weight(Area, W).

%! There is a budget.
valued(budget, budget(N)) :- budget(N).

%! {E} has a source.
valued(source(E), source(E, Kind)) :- source(E, Kind).

%! {Kind} has a rank.
valued(rank(Kind), source_rank(Kind, N)) :- source_rank(Kind, N).

%! {E} has a date.
valued(date(E), dated(E, When)) :- dated(E, When).

%! {A} has a weight for {Area}.
valued(cares(A, Area), cares(A, Area, W)) :- cares(A, Area, W).

%! {A} has a guess at {B}'s weight for {Area}.
valued(cares((A, B), Area), thinks_cares(A, B, Area, W)) :- thinks_cares(A, B, Area, W).

%! {A} has a tolerance.
valued(tolerance(A), tolerance(A, N)) :- tolerance(A, N).

%! {O} has the tier {Tier}.
valued(tier(O, Tier), tier(O, Tier, N, Share)) :- tier(O, Tier, N, Share).

%! {E} has a score for {O} in {Area}.
valued(score(E, O, Area), evidence(E, O, Area, S)) :- evidence(E, O, Area, S).

%! There is an allowance.
valued(allowance, allowance(N)) :- allowance(N).

%! there can be only one value, and the scenario also has {Other}
fault(Fact, twice(Other)) :- valued(Thing, Fact), valued(Thing, Other), Other < Fact.

%! {Y} is neither an argument nor evidence
fault(attacks(X, Z), stranger(Y)) :- attacks(X, Z), Y = (X; Z), not argument(Y), not item(Y).

%! {E} cannot conflict with itself
fault(conflicts(E, E), itself) :- conflicts(E, E).
