% What a view V makes of the decider. told(V, X) is V's picture of her once she has heard X of what V has to say, which is
% only(E), everything, or all_but(E). It is an official view, so the rules by which she will decide run in it.
% With no decider it is the panel, which has only what is said.
% Reads:   awaits/2, barred/3, briefed/2, choosing/1, counts_on/3, decider/1, expert/1, free_of_charge/1, fundable/2,
%          heard_of/1, option/1, perceives/2, reckoning/1, says/3, short_meeting/0, speaking/1, split_budget/0,
%          story_fluent/1, story_leaves/4, superseded/1, tabled/1, thinks_cares/4, thinks_tolerance/3, total/3,
%          vouched/2, weighty/1, withheld/2, witnessed/2
% Derives: bears_up_to/2, follows/2, foresees/1, glimpsed/2, has/2, hers/2, hopeless/3, in_hand/2, inclines/3,
%          news_for/2, official/1, old_news/2, out_of_mind/2, own_weight/3, pictured/2, sworn/3, viable/3

%! {B} does not decide, so {A} need not work out what {B} makes of the options.
out_of_mind(A, B) :- short_meeting, speaking(A), expert(B), not decider(B).

%! {A} awaits {B}, so it matters what it thinks that {B} has.
glimpsed((A, B), B) :- awaits(A, B).

%! {A} awaits {B}, so it matters what it thinks that {B} takes {D} to have.
glimpsed(((A, B), D), D) :- awaits(A, B), decider(D).

%! {V} is the speaker {A}'s picture of {B}, and both were briefed on {E}, so it matters whether {V} has that.
follows(V, briefing(E)) :- glimpsed(V, B), speaking(A), briefed(A, E), briefed(B, E).

%! {V} is a picture of {B}, so it matters what it has of {F} from the story.
sworn(V, B, F) :- glimpsed(V, B), story_fluent(F).

%! In {A}'s picture, {B} could testify to {E}, and has not.
in_hand((A, B), E) :- awaits(A, B), witnessed((A, B), E), not vouched(E, _).

%! For {V}, the decider {D} was briefed on {E}.
hers(V, E) :- reckoning(V), decider(D), perceives((V, D), briefing(E)).

%! For {V}, the decider {D} has {E} from the story.
hers(V, E) :- reckoning(V), decider(D), witnessed((V, D), E).

%! {V} could testify that {F} is {X}, thinks that the story left {D} believing it, and nobody has spoken of {F}.
old_news(V, E) :- reckoning(V), decider(D), witnessed(V, E), says(E, F, X), story_leaves((V, D), F, X, _),
    not heard_of(F).

%! {V} has {E} in hand, unbeaten, and thinks that whoever decides lacks it or has it wrong.
news_for(V, E) :- reckoning(V), in_hand(V, E), not superseded(E), not withheld(V, E),
    not hers(V, E), not old_news(V, E), not free_of_charge(E).

%! {V} is choosing a point, and pictures her told {E} alone.
pictured(V, only(E)) :- choosing(V), news_for(V, E).

%! {V} is choosing a point, and pictures her told all that it has.
pictured(V, everything) :- choosing(V), news_for(V, _).

%! {E} is no mere score, so it may matter only with other things, and {V} pictures her told all but that.
pictured(V, all_but(E)) :- choosing(V), news_for(V, E), weighty(E).

%! {V} pictures whoever decides after hearing {X}, and the options are weighed there as they will be in the end.
official(told(V, X)) :- pictured(V, X).

%! What would stand is thought through in {V}'s picture of her after hearing {X}.
foresees(told(V, X)) :- pictured(V, X).

%! {E} has been said, so she has it in any picture of {V}'s.
has(told(V, X), E) :- pictured(V, X), tabled(E).

%! {V} thinks that she has {E} already.
has(told(V, X), E) :- pictured(V, X), hers(V, E).

%! {V} counts on {B} to say {E}.
has(told(V, X), E) :- pictured(V, X), counts_on(V, B, E).

%! {V} pictures her told {E}.
has(told(V, only(E)), E) :- pictured(V, only(E)).

%! {V} pictures her told all that it has, such as {E}.
has(told(V, everything), E) :- pictured(V, everything), news_for(V, E).

%! {V} pictures her told all but {D}, and so {E}.
has(told(V, all_but(D)), E) :- pictured(V, all_but(D)), news_for(V, E), E != D.

%! The speaker {A} takes {D}, who decides, to care about {Area} with weight {W}.
own_weight(told(V, X), Area, W) :- pictured(V, X), speaking(A), decider(D), thinks_cares(A, D, Area, W).

%! The speaker {A} takes {D}, who decides, to bear risks up to severity {N}.
bears_up_to(told(V, X), N) :- pictured(V, X), speaking(A), decider(D), thinks_tolerance(A, D, N).

%! After {X}, {V} pictures {O} as barred, and not merely as unproven, which she may know more about.
hopeless(V, X, O) :- pictured(V, X), barred(told(V, X), O, Reason), #false : Reason = unknown(_).

%! After {X}, {V} pictures {O} as still in the running.
viable(V, X, O) :- pictured(V, X), option(O), not hopeless(V, X, O).

%! After {X}, {V} pictures {O} as having {N} points, and no viable option as having more.
inclines(V, X, O) :- viable(V, X, O), not split_budget, total(told(V, X), O, N),
    K <= N : viable(V, X, P), total(told(V, X), P, K).

%! After {X}, {V} pictures {O} as worth a share of the budget.
inclines(V, X, O) :- viable(V, X, O), fundable(told(V, X), O).
