% What a proof calls views and issues. A slot within a sentence takes one of these phrases. Nothing solves this file.
% Reads:   named/1

% Views

%! the panel after this turn
#show panel(after_turn) : named(panel(after_turn)).
%! the panel before this turn
#show panel(before_turn) : named(panel(before_turn)).
%! {V} after hearing {X}
#show told(V, X) : named(told(V, X)).
%! the panel with {E} added
#show adding(E) : named(adding(E)).
%! the panel supposing {X}
#show supposing(X) : named(supposing(X)).
%! that only {C} stands
#show only(C) : named(only(C)).
%! the best for {O}
#show best_for(O) : named(best_for(O)).

% The Critic's findings

%! the circle in the support for {C}
#show circular(C) : named(circular(C)).
%! the contradiction between {C} and {D}
#show contradiction(C, D) : named(contradiction(C, D)).
%! the wrong prediction about {B}
#show missed_prediction(B, T, What) : named(missed_prediction(B, T, What)).
%! the one-sided case for {O}
#show one_sided(O) : named(one_sided(O)).
%! the constraint on {O} that {A} overlooked
#show overlooked_constraint(A, O, Reason) : named(overlooked_constraint(A, O, Reason)).
%! the common origin of {C} and {D}
#show repetition(C, D) : named(repetition(C, D)).
%! {A}'s repeat of {C}
#show repetition(A, C, T) : named(repetition(A, C, T)).
%! the reversal of {D}
#show reversal(D, O) : named(reversal(D, O)).
%! the age of {C}
#show stale(C) : named(stale(C)).
%! the lack of an answer to {R}
#show unaddressed_risk(R, O) : named(unaddressed_risk(R, O)).
%! the unanswered objection to {C}
#show unanswered_objection(A, C, E) : named(unanswered_objection(A, C, E)).
%! the question that {B} has not answered
#show unanswered_question(B, Q) : named(unanswered_question(B, Q)).
%! the undefended assumption behind {C}
#show undefended_assumption(C, Assumption) : named(undefended_assumption(C, Assumption)).
%! the silence on {O}
#show unexamined(O) : named(unexamined(O)).
%! the lack of support for {C}
#show unsupported(C) : named(unsupported(C)).
%! the Critic's objection over {F}
#show flaw(F) : named(flaw(F)).

% Gaps and other issues

%! the dispute over {C}
#show dispute(C) : named(dispute(C)).
%! the question to {A} of {Q}
#show question(A, Q) : named(question(A, Q)).
%! the unchecked value of {F}
#show unchecked(F) : named(unchecked(F)).
%! the doubt over {C}
#show unconfirmed(C, O) : named(unconfirmed(C, O)).
%! the silence on {O} in {Area} terms
#show unheard(O, Area) : named(unheard(O, Area)).
%! the question of how much {E} weighs
#show too_close(E) : named(too_close(E)).
%! the question of what {O} costs
#show unknown_cost(O) : named(unknown_cost(O)).
%! the question of whether {O} meets {Q}
#show unknown_requirement(O, Q) : named(unknown_requirement(O, Q)).
%! what speaks against {O}
#show against(O) : named(against(O)).
%! the two readings of {S}
#show two_readings(S) : named(two_readings(S)).
%! the unread part about {S}
#show unread(S) : named(unread(S)).

% Doubts

%! the warning in {C}
#show warning(C) : named(warning(C)).
%! the warning in {C} about {F}
#show warning(C, F) : named(warning(C, F)).
%! whether {O} is fit
#show fit(O) : named(fit(O)).
%! the price of {O}
#show price(O) : named(price(O)).
%! the unseen value of {F}
#show unseen(F) : named(unseen(F)).
