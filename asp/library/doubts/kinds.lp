% The doubts, and how each may turn out. usually(D, Answer) is how the panel takes D while it has no answer.
% doubtful tells the engine to run the search of queries/doubts_search.lp. Without it, nothing in this folder costs a solve.
% Reads:   all_heard/0, argument/1, attacks/2, budget/1, concluded/0, contested/1, cost/2, crowded/2, declined/2,
%          has_capability/2, logged/3, looked_for/3, may_check/2, names_option/2, option/1, out_for_panel/1,
%          reads_talk/0, requirement/2, routed/2, sets_value/3, settled_anyway/0, shaken/2, stands_on/2, unproven/3,
%          unread_sentence/1
% Derives: conceivable/2, could_check/2, doubtful/0, in_doubt/1, may_turn/2, search_basis/1, unlisted/2, unread_on/2,
%          unsettled/0, usually/2, weighing_up/0

%! {C} is contested, and may stand or fall.
may_turn(claim(C), (stands; falls)) :- contested(C), option(_).

%! {C} has fallen only to doubt, and may stand or fall.
may_turn(W, (stands; falls)) :- shaken(W, C), option(_).

%! The requirements that {O} is not known to meet may all be met.
may_turn(fit(O), met) :- option(O), requirement(_, _).

%! A requirement that {O} is not known to meet counts as unmet.
usually(fit(O), unmet) :- may_turn(fit(O), met).

%! {O} has no cost, although there is a budget and {P} has one, so it may cost too much. Any amount between that and
%! nothing gives a choice that one of the two gives.
may_turn(price(O), too_much) :- option(O), not cost(O, _), budget(_), option(P), cost(P, _).

%! {O} has no cost, and counts as free.
usually(price(O), nothing) :- may_turn(price(O), too_much).

%! {S} was not read, and names {O}.
unread_on(S, O) :- unread_sentence(S), names_option(S, O).

%! {S} was not read, and names no option, so it may be about {O}.
unread_on(S, O) :- unread_sentence(S), not names_option(S, _), option(O).

%! {S} was not read, and may bar or clear {O}.
may_turn(unread(O), (bars; clears)) :- unread_on(S, O).

%! What was not read about {O} counts for nothing.
usually(unread(O), neither) :- unread_on(_, O).

%! That what was not read may bar or clear {O} is reason enough to read it, so what would follow is not listed.
unlisted(unread(O), (bars; clears)) :- unread_on(_, O).

%! {B} could check {F}, which nobody has done and {B} has not declined to do.
could_check(B, F) :- may_check(B, F), not logged(_, _, recheck(F, _)), not declined(B, look_again(F)).

%! Nothing that stands gives {F} a value, and {B} has the capability to check it.
usually(unseen(F), unknown) :- could_check(B, F), has_capability(B, check(F)), option(_), not stands_on(_, F).

%! A check may find that {F} is {X}.
may_turn(unseen(F), is(X)) :- usually(unseen(F), unknown), conceivable(F, X).

%! {X} is a value of {F} at some time in the story.
conceivable(F, X) :- has_capability(_, check(F)), sets_value(_, F, X).

%! The scenario's rules tell {X} from other values of {F}.
conceivable(F, X) :- has_capability(_, check(F)), looked_for(F, X, _).

%! Every expert has been heard, so the doubts are weighed.
weighing_up :- all_heard, option(_).

%! The panel has concluded, so the doubts are weighed.
weighing_up :- concluded, option(_).

%! {D} is a contested claim or a warning in doubt.
in_doubt(D) :- may_turn(D, stands).

%! {O} is not known to meet {Q}, and nothing else bars it for certain.
in_doubt(fit(O)) :- weighing_up, unproven(panel, O, Q), not out_for_panel(O).

%! {D} is an unknown cost, an unread sentence or a fact that could be checked.
in_doubt(D) :- weighing_up, may_turn(D, (too_much; bars; is(_))).

%! {D} is in doubt.
doubtful :- in_doubt(D).

%! Too many mitigations serve {O} to try them all without a search.
doubtful :- crowded(panel, O).

%! There are doubts, and the search has not shown that the choice is the same however they turn out.
unsettled :- doubtful, not settled_anyway.

%! There are doubts. While the atoms of this predicate stay the same, so does what the search finds.
search_basis(doubtful) :- doubtful.

%! The doubts are being weighed.
search_basis(weighing_up) :- doubtful, weighing_up.

%! {X} is an argument.
search_basis(argument(X)) :- doubtful, argument(X).

%! {X} attacks {Y}.
search_basis(attacks(X, Y)) :- doubtful, attacks(X, Y).

%! {B} could check {F}.
search_basis(could_check(B, F)) :- doubtful, could_check(B, F).

%! The scenario's rules read the talk itself, so any turn, such as {T}, may change what they conclude.
search_basis(turn(T)) :- doubtful, reads_talk, routed(T, _).
