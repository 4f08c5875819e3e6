% Slips in a case: evidence that nobody can bring up, areas that do not meet, and predicates that have no effect.
% The engine gives unread_predicate(S, P) where statement S defines P, a name and arity as text, and no rule reads it,
% and expecting if the scenario is a test. A slip is refused unless it is harmless.
% Reads:   attribute/4, briefed/2, cares/3, defends/2, derived_by_moot/1, evidence/4, expecting/0, expert/2,
%          fluent_needed/2, fluent_unread/3, has_capability/2, hazard/4, head_atom/2, mitigation/2,
%          named_as_expectation/1, open_term/1, option/1, origin/2, remembered/2, reports/3, requirement/2, rests_on/2,
%          risk/4, same_origin/2, setting/1, spelt_alike/3, tabled/1, term_fits/2, tolerance/2, undercuts/2,
%          unread_predicate/2, weight/2
% Derives: area_known/1, area_stated/2, area_weighed/2, harmless/3, may_be_meant/2, sayable/2, slip/3, suspect/3,
%          term_tried/2

%! {E} has a score, which it is there to be said for.
sayable(evidence(E, O, Area, S), E) :- evidence(E, O, Area, S).

%! {E} reports a fact.
sayable(reports(E, F, X), E) :- reports(E, F, X).

%! {E} gives an attribute.
sayable(attribute(E, O, Attribute, X), E) :- attribute(E, O, Attribute, X).

%! {R} is a risk.
sayable(risk(R, O, Area, S), R) :- risk(R, O, Area, S).

%! {M} is a mitigation.
sayable(mitigation(M, R), M) :- mitigation(M, R).

%! {E} undercuts {D}.
sayable(undercuts(E, D), E) :- undercuts(E, D).

%! {E} defends {Assumption}.
sayable(defends(E, Assumption), E) :- defends(E, Assumption).

%! nobody is briefed on {E}, so it is never said and does not count
slip(W, E, unbriefed) :- sayable(W, E), expert(_, _), not briefed(_, E), not tabled(E).

%! {E} rests on {Premise}, which nobody has seen. That is how a claim with no support is stated.
suspect(rests_on(E, Premise), Premise, premise) :-
    rests_on(E, Premise), not briefed(_, Premise), not sayable(_, Premise).

%! A premise is missing, and somebody has seen {E}.
may_be_meant(premise, E) :- suspect(_, _, premise), briefed(_, E).

%! nobody is briefed on the premise {Premise}, which is spelt almost as {Meant}
slip(W, Premise, premise_like(Meant)) :- suspect(W, Premise, premise), spelt_alike(premise, Premise, Meant).

%! A rule has vetoes or risks like {Pattern}, and {R} is mitigated.
term_tried(Pattern, R) :- head_atom(_, (vetoes(_, Pattern, _); endangers(_, Pattern, _, _, _))), mitigation(_, R).

%! {R} is a risk.
may_be_meant(stray_mitigation, R) :- hazard(R, _, _, _), mitigation(_, _).

%! A rule makes {R} a veto or a risk.
may_be_meant(stray_mitigation, R) :- head_atom(_, (vetoes(_, R, _); endangers(_, R, _, _, _))), mitigation(_, _).

%! {R} is neither a risk nor a veto, so its mitigation answers nothing
slip(mitigation(M, R), R, stray_mitigation) :- mitigation(M, R), not may_be_meant(stray_mitigation, R),
    not term_fits(_, R), not remembered(_, _), not setting(rules(_)).

%! Nothing but {E} comes from {Origin}.
suspect(origin(E, Origin), Origin, origin) :- origin(E, Origin), not same_origin(E, _).

%! {Origin} is an origin.
may_be_meant(origin, Origin) :- suspect(_, _, origin), origin(_, Origin).

%! nothing else comes from {Origin}, which is spelt almost as the origin {Meant}
slip(W, Origin, origin_like(Meant)) :- suspect(W, Origin, origin), spelt_alike(origin, Origin, Meant).

%! no rule for intends/2 could use the capability {Action}, and it is not of the form check(Fact)
slip(has_capability(A, Action), Action, idle_capability) :- has_capability(A, Action), expert(A, _), option(_),
    not head_atom(_, intends(_, _)), Action != check(F) : has_capability(A, check(F)).

%! {E} gives points in {Area}.
area_stated(evidence(E, O, Area, S), Area) :- evidence(E, O, Area, S).

%! The risk {R} costs points in {Area}.
area_stated(risk(R, O, Area, S), Area) :- risk(R, O, Area, S).

%! A rule gives or costs points in {Area}.
area_stated(S, Area) :- head_atom(S, (scores(_, _, _, Area, _); endangers(_, _, _, Area, _))).

%! The panel has a weight for {Area}.
area_weighed(weight(Area, N), Area) :- weight(Area, N).

%! {A} has a weight of its own for {Area}.
area_weighed(cares(A, Area, N), Area) :- cares(A, Area, N).

%! {Area} has an owner.
area_known(Area) :- expert(_, Area).

%! {Area} has a weight.
area_known(Area) :- area_weighed(_, Area).

%! {Area} is declared with area/1.
area_known(Area) :- head_atom(_, area(Area)).

%! no expert owns the area {Area}, and no weight/2 or area/1 names it
slip(W, Area, unknown_area) :- area_stated(W, Area), Area != _any, not open_term(Area), not area_known(Area),
    expert(_, _), not area_known(_any).

%! no expert owns the area {Area}, so nobody answers for {Q}
slip(requirement(Q, Area), Area, unowned_requirement(Q)) :- requirement(Q, Area), not area_known(Area), expert(_, _).

%! {Area} is known, so it may be what an unknown area was meant to be.
may_be_meant((unknown_area; unowned_requirement), Area) :- area_known(Area), Area != _any.

%! {Area} has a weight, and no evidence, risk or rule gives points in it
slip(W, Area, empty_area) :- area_weighed(W, Area), not area_stated(_, Area), area_stated(_, _),
    not area_stated(_, _any), not head_atom(_, area(Area)), not remembered(_, _).

%! here {P} is a helper that nothing reads, and the panel will not say it; put the rule in a file of its own, and pass
%! that with --rules
slip(S, P, own_rule) :- unread_predicate(S, P), P = ("finding/2"; "gap/1"; "move/2"), expert(_, _).

%! Moot derives {P} itself, so here it is a helper that nothing reads, and has no bearing on the decision
slip(S, P, shadowed) :- unread_predicate(S, P), derived_by_moot(P), expert(_, _), not slip(S, P, own_rule).

%! {P} is not a kind of expectation, so nothing checks it
slip(S, P, unknown_expectation) :- unread_predicate(S, P), named_as_expectation(P).

%! {Area} is unknown, and an expert who may refuse a risk owns another.
suspect(W, Area, area) :- slip(W, Area, unknown_area), tolerance(_, _).

%! {A} owns {Area}, and does not bear every risk.
may_be_meant(area, Area) :- expert(A, Area), tolerance(A, _).

%! All areas weigh alike, and {Area} is not spelt almost as one in which a risk could be refused.
harmless(W, Area, unknown_area) :- slip(W, Area, unknown_area), not spelt_alike(area, Area, _),
    N = 1 : weight(_, N).

%! Nobody is asked about {Q}, but whoever knows of it says so unasked.
harmless(W, Area, unowned_requirement(Q)) :- slip(W, Area, unowned_requirement(Q)).

%! There is nothing to choose and nothing is expected, so no slip can turn a choice or a test.
harmless(W, Name, Kind) :- slip(W, Name, Kind), not option(_), not expecting, not named_as_expectation(_).

%! A weight on nothing changes nothing. If the points were meant for {Area}, they are a slip where they stand.
harmless(W, Area, empty_area) :- slip(W, Area, empty_area).

%! No rule, requirement or question reads any fluent, so {Name} cannot be meant for one that is read.
harmless(W, Name, unread_fluent) :- slip(W, Name, unread_fluent), not fluent_needed(_, _).

%! {Name} is read by a requirement alone, and nothing is stated in vain. So it is unknown, and the panel will ask.
harmless(threshold(Q, Name, Test), Name, unstated_fluent) :- slip(threshold(Q, Name, Test), Name, unstated_fluent),
    not fluent_unread(_, _, _).
