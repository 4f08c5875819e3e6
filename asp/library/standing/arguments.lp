% The discussion as an argumentation framework. A conceded claim stays in it, and stands again if its attacker falls.
% Reads:   carrier/3, flagged/1, line_said/2, mends/2, rests_on/2, spoils/2, strikes/2, tabled/1, withdrawn/1
% Derives: argument/1, attacks/2, falls_with/2, in_evidence/1, noticed/1, on_table/1

%! {C} has been said, so it is before the panel.
in_evidence(C) :- tabled(C).

%! The Critic has flagged {F}.
noticed(F) :- flagged(F).

%! {C} has been said and not withdrawn.
argument(C) :- in_evidence(C), not withdrawn(C).

%! {L} is a disputed part of {C}, which has not been withdrawn.
argument(L) :- line_said(L, C), not withdrawn(C).

%! {C} has been said.
on_table(C) :- in_evidence(C).

%! {L} is a disputed part of {C}, which has been said.
on_table(L) :- line_said(L, C).

%! {X} tells against {Y}, and both have been said.
attacks(X, Y) :- strikes(X, Y), on_table(X), on_table(Y).

%! {C} rests on {P}.
falls_with(C, P) :- rests_on(C, P).

%! {C} rests on {P}, and nothing says that it can do without {F}.
falls_with(C, line(P, F)) :- rests_on(C, P), carrier(P, F, line(P, F)).

%! What {E} says of {F} is a part of {E}.
falls_with(line(E, F), E) :- carrier(E, F, line(E, F)).

%! {X} attacks {P}, with which {C} falls.
attacks(X, C) :- attacks(X, P), falls_with(C, P), on_table(P), on_table(C).

%! The Critic has flagged {F}, which is an argument against {C}.
argument(flaw(F)) :- noticed(F), spoils(F, C).

%! The Critic has flagged {F}, a flaw of {C}.
attacks(flaw(F), C) :- noticed(F), spoils(F, C).

%! {E} has been said, and mends {F}.
attacks(E, flaw(F)) :- noticed(F), spoils(F, _), mends(E, F), in_evidence(E).
