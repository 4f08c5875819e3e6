% The one test of doubt: is there a way for the doubts to turn out in which another choice is as good?
% engine/scenario/doubts.py grounds this once, with the fact asking, and puts its questions as
% assumptions about seek/1, was/2, by_itself/1, more_ties/0 and the held plans of challenge.lp.
% It seeks:
%   all_warnings  every fact in doubt that could bar an option or bring a risk, and every trouble that could arise;
%   gravest       the outcome in which every warning stands;
%   nearest       of the outcomes allowed, the one that differs least from that given by was/2;
%   upset         an outcome, and a plan, that upsets the held choice;
%   best_plan     the best plan, and with same_offers the best for the first held set;
%   unlifted      an outcome with a veto that the first held plan does not lift;
%   no_outcome    no answer to any doubt, but the panel's view as it is.
% Reads:   asking/0, attacks/2, contested/1, departs/1, harm/3, matches/1, may_turn/2, mitigation/2, no_plan/0, offer/4,
%          option/1, shaken/2, takes/3, threat/5, usually/2
% Derives: answer/2, by_itself/1, changed/1, contests/2, held/3, held_pays/2, held_plan/2, more_ties/0, optimising/0,
%          reaches/2, seek/1, turns_out/2, upset/0, was/2

#const most_tied = 4.
#const most_held = 16.
#const prefer_warnings = 13.
#const prefer_harms = 12.
#const prefer_nearness = 11.
#const prefer_first_doubt = 10.

%! The engine says what is sought, and whether more sets tie than it holds.
{ seek(all_warnings; gravest; nearest; upset; best_plan; same_offers; unlifted; no_outcome); more_ties } :- asking.

%! The engine may hold {O} as {Tier} in the set {G}.
{ held(G, O, Tier) } :- asking, G = 1..most_tied, offer(O, Tier, _, _).

%! The engine may hold a plan for the set {G}.
{ held_plan(G, G) } :- asking, G = 1..most_tied.

%! There are mitigations, so the engine may hold further plans for the set {G}.
{ held_plan(I, G) } :- asking, mitigation(_, _), I = most_tied + 1..most_held, G = 1..most_tied.

%! The engine may have the plan {I} pay for {M}.
{ held_pays(I, M) } :- asking, I = 1..most_held, mitigation(M, _).

%! The engine may ask about {O} by itself.
{ by_itself(O) } :- asking, option(O), mitigation(_, _).

%! {D} may turn out so.
answer(D, Answer) :- may_turn(D, Answer).

%! {D} may turn out as it is usually taken.
answer(D, Answer) :- usually(D, Answer).

%! The engine may start from an outcome with this answer to {D}.
{ was(D, Answer) } :- asking, answer(D, Answer).

%! {D} turns out in one way.
{ turns_out(D, Answer) : answer(D, Answer) } = 1 :- answer(D, _), not seek(no_outcome).

%! {X} attacks {Y}, and both are contested.
contests(X, Y) :- attacks(X, Y), contested(X), contested(Y).

%! {X} attacks {Y}, at some remove or none.
reaches(X, Y) :- contests(X, Y).

%! {X} attacks {Y} by way of {Z}.
reaches(X, Y) :- reaches(X, Z), contests(Z, Y).

%! Rivals do not both stand.
:- contests(X, Y), turns_out(claim(X), stands), turns_out(claim(Y), stands).

%! {Y} falls only to a claim that stands, or within a circle of attacks.
:- turns_out(claim(Y), falls), not contests(Y, Y), not turns_out(claim(X), stands) : contests(X, Y);
    not turns_out(claim(Z), stands) : contests(Y, Z), reaches(Z, Y).

%! {D} has changed its answer, and does not merely follow from a dispute elsewhere.
changed(D) :- was(D, Answer), not turns_out(D, Answer), reaches(C, C) : D = claim(C).

%! Only an outcome is sought, and no plan.
:- seek((all_warnings; gravest; nearest)), not seek(upset), not no_plan.

%! The rival is none of the held sets, which are all that tie, and is as good as every plan for them.
upset :- not no_plan, not more_ties, departs(G) : held_plan(_, G); matches(I) : held_plan(I, _).

%! The plan has to upset the held choice.
:- seek(upset), not upset.

%! The plan has to be for the first held set.
:- seek(same_offers), 1 { departs(1); no_plan }.

%! The plan has {O} and nothing else.
:- by_itself(O), #sum { 1 : takes(own, O, _); -1, P : takes(own, P, _), P != O } < 1.

%! The best plan is sought.
optimising :- seek(best_plan).

%! In the gravest outcome {W}, a warning in doubt, stands.
:~ seek(gravest), shaken(W, _), not turns_out(W, stands). [1@prefer_warnings, W]

%! In the gravest outcome a doubt that is no claim is taken as it usually is.
:~ seek(gravest), usually(D, Answer), not turns_out(D, Answer). [1@prefer_warnings, D]

%! In the gravest outcome the disputes bring as many bars and troubles as they can.
:~ seek(gravest), harm(panel, O, X). [-1@prefer_harms, O, X]

%! Of outcomes with as many troubles, the gravest has the severest risks, such as {R}.
:~ seek(gravest), threat(panel, R, O, _, S). [-S@prefer_nearness, R, O]

%! Change as few answers as possible.
:~ seek(nearest), changed(D). [1@prefer_nearness, D]

%! Of as many changes, prefer those of the first doubts by name.
:~ seek(nearest), changed(D), K = #count { E : answer(E, _), E < D }. [K@prefer_first_doubt, D]

%! Of outcomes that are as bad, prefer the one in which the first claims by name stand.
:~ seek(gravest), turns_out(claim(C), stands), K = #count { D : contested(D), D < C }. [K@prefer_first_doubt, C]
