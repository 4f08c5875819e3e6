% One expert decides. The panel's view is then hers: what she has and has not said is before it, with her own weights.
% So her choice meets the panel's test of doubt. While an expert speaks, the panel's view has only what has been said.
% Reads:   alone/1, briefed/2, cares/3, citable/2, decider/1, enabled/1, hazard/4, item/1, mitigation/2, outdated/1,
%          rests_on/2, saying/2, speaking/1, story_fluent/1, tabled/1, tolerance/2, undercuts/2, witnessed/2
% Derives: bears_up_to/2, called_for/1, in_evidence/1, kept_in_mind/1, noticed/1, out_of_order/1, own_weight/3,
%          presiding/1, speculative/1, spoils/2, sworn/3, urge/4

%! {D} decides, and no expert has the floor who might act on what only {D} knows.
presiding(D) :- decider(D), not speaking(_), not saying(_, _).

%! {D} decides, and {F} is followed through the story for {D}.
sworn(D, D, F) :- presiding(D), story_fluent(F).

%! {D} decides, and was briefed on {E}, which nobody has said.
kept_in_mind(E) :- presiding(D), briefed(D, E), not tabled(E), not alone(_).

%! {D} decides, and has {E} from the story, which nobody has said.
kept_in_mind(E) :- presiding(D), witnessed(D, E), not tabled(E), not alone(_).

%! The decider has {E}, and goes by it as by what is said.
in_evidence(E) :- kept_in_mind(E).

%! The decider has {C}, which is out of date.
spoils(stale(C), C) :- kept_in_mind(C), outdated(C).

%! The decider has {C}, which rests on {P}.
spoils(unsupported(C, P), C) :- kept_in_mind(C), rests_on(C, P).

%! There is a Critic, and the decider holds her own {C} to its standards, by which {F} is a flaw.
noticed(F) :- kept_in_mind(C), spoils(F, C), enabled(critic).

%! {F} is a flaw of {C}, which the Critic has not heard.
out_of_order(F) :- kept_in_mind(C), spoils(F, C).

%! {R} is a risk that only the decider has, so the Critic has not heard it.
out_of_order(unaddressed_risk(R, O)) :- kept_in_mind(R), hazard(R, O, _, _).

%! {E} answers or undercuts something, which the decider may have although nobody has said it.
speculative(E) :- decider(_), item(E), #count { 1 : mitigation(E, _); 1 : undercuts(E, _) } > 0.

%! {E} is worth saying on the chance that it is needed.
called_for(E) :- speculative(E).

%! {V} would offer {M} against {R}, on the chance that it is needed.
urge(V, M, mitigate(M, R), rank_last) :- speculative(M), citable(V, M), mitigation(M, R).

%! {D} decides, and cares about {Area} with weight {W}.
own_weight(panel, Area, W) :- presiding(D), cares(D, Area, W).

%! {D} decides, and bears risks up to severity {N}.
bears_up_to(panel, N) :- presiding(D), tolerance(D, N).
