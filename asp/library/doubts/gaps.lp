% What the Integrator asks when the choice hinges on a doubt. The engine gives what the search found: searched,
% settled_anyway or else hinges_on(D), and search_cut if it met a limit.
% Reads:   all_heard/0, argument/1, attacks/2, author/2, could_check/2, disagrees/3, expert/1, feared/1, hinges_on/1,
%          in_doubt/1, in_front/2, on_table/1, outcome_has/4, requirement/2, search_cut/0, settled_anyway/0, shaken/2,
%          supposing/2, trouble/3, unproven/3, unread_on/2, unsettled/0, warns/2, weighing_up/0
% Derives: addressed/2, at_issue/1, concerns/2, could_win/1, doubt_named/0, gap/1, hangs_over/2, in_question/1, sways/1,
%          worrying/1

%! The choice hinges on {D}.
at_issue(D) :- hinges_on(D).

%! The search met a limit, so the choice may hinge on {D}.
at_issue(D) :- search_cut, in_doubt(D).

%! Does {O} meet {Q}? The answer could change the decision.
gap(unknown_requirement(O, Q)) :- at_issue(fit(O)), unproven(panel, O, Q).

%! Does {O} meet {Q}? The answer could change the decision.
gap(unknown_requirement(O, Q)) :- could_win(O), unproven(panel, O, Q).

%! The requirement {Q} lies in {Area}.
concerns(unknown_requirement(O, Q), Area) :- gap(unknown_requirement(O, Q)), requirement(Q, Area).

%! In an outcome in which {C} is right, the choice is not what is now in front.
sways(C) :- supposing(N, right(C)),
    #count { O : outcome_has(N, _, O, _), not in_front(panel, O); O : in_front(panel, O), not outcome_has(N, _, O, _) } > 0.

%! Does {C} stand? It is contested, and could change the decision.
gap(dispute(C)) :- at_issue(claim(C)), on_table(C), sways(C) : attacks(D, C), sways(D), at_issue(claim(D)), on_table(D).

%! The contested claim {C} is {A}'s.
addressed(dispute(C), A) :- gap(dispute(C)), author(A, C).

%! The contested fact is from {C}, which {A} brought up.
addressed(dispute(line(C, F)), A) :- gap(dispute(line(C, F))), author(A, C).

%! In some outcome {O} is chosen.
could_win(O) :- outcome_has(_, _, O, _).

%! {C} is in doubt, but if it is right {O} could be out. Is there fresh evidence?
gap(unconfirmed(C, O)) :- at_issue(W), shaken(W, C), warns(W, O), could_win(O) : warns(W, P), could_win(P).

%! The doubted claim {C} is {A}'s.
addressed(unconfirmed(C, O), A) :- gap(unconfirmed(C, O)), author(A, C).

%! What does {O} cost? The answer could change the decision.
gap(unknown_cost(O)) :- at_issue(price(O)).

%! Any expert may know what {O} costs.
addressed(unknown_cost(O), A) :- gap(unknown_cost(O)), expert(A).

%! {S} can be read in two ways, and which is meant could change the decision.
gap(two_readings(S)) :- at_issue(claim(reading(S, _))).

%! {S} could not be read, and could change the decision.
gap(unread(S)) :- at_issue(unread(O)), unread_on(S, O).

%! {E} and {D} have both been said, and differ on {F}.
in_question(F) :- disagrees(E, D, F), argument(E), argument(D).

%! What {C} says of {F} has fallen only to doubt.
in_question(F) :- shaken(warning(C, F), C).

%! Nobody has a value for {F}, and the choice hinges on it.
in_question(F) :- at_issue(unseen(F)).

%! {F} is in question. Can somebody check it?
gap(unchecked(F)) :- all_heard, in_question(F), could_check(_, F).

%! {B} could check {F}.
addressed(unchecked(F), B) :- gap(unchecked(F)), could_check(B, F).

%! The choice hinges on a doubt that makes a gap of its own.
doubt_named :- hinges_on((claim(_); warning(_); warning(_, _); price(_); unread(_); unseen(_))).

%! The choice hinges on whether {O} meets {Q}.
doubt_named :- hinges_on(fit(O)), unproven(panel, O, Q).

%! The doubts are too many or too tangled to show that they could not change the decision.
gap(unsettled(doubts)) :- weighing_up, unsettled, not doubt_named.

%! {W} warns of {O}, and may yet change the decision.
hangs_over(W, O) :- warns(W, O), not settled_anyway.

%! {R} troubles {O} for the panel.
worrying(R) :- trouble(panel, R, O).

%! {R} may trouble an option, depending on how the doubts turn out.
worrying(R) :- feared(R).
