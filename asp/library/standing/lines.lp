% A conflict about one fact leaves the rest of a report standing. The fact F of such a report E is line(E, F).
% strikes(X, Y) is an attack, once both have been said.
% Reads:   accepted/1, at_odds/2, bears/4, defends/2, disagrees/3, hazard/4, in_evidence/1, mitigation/2, says/3,
%          stronger/2, undercuts/2, undermines/2
% Derives: carrier/3, line_fallen/2, line_said/2, phrase/1, several/1, stands_on/2, strikes/2

%! {E} is disputed on {F}, and also speaks of {G}.
several(E) :- disagrees(E, _, F), says(E, G, _), G != F.

%! {E} is disputed on a fact, and is also a risk.
several(E) :- disagrees(E, _, _), hazard(E, _, _, _).

%! {E} is disputed on a fact, and also has a score, or answers or supports something.
several(E) :- disagrees(E, _, _), #count { 1 : bears(E, _, _, _); 1 : mitigation(E, _); 1 : undercuts(E, _); 1 : defends(E, _) } > 0.

%! There is more to {E} than {F}, so that fact stands or falls by itself.
carrier(E, F, line(E, F)) :- disagrees(E, _, F), several(E).

%! {F} is all that {E} speaks of, so {E} stands or falls with it.
carrier(E, F, E) :- disagrees(E, _, F), not several(E).

%! {E} and {D} differ on {F}, and {D} is not the stronger.
strikes(X, Y) :- disagrees(E, D, F), not stronger(D, E), carrier(E, F, X), carrier(D, F, Y).

%! {E} and {D} conflict as wholes, and {D} is not the stronger.
strikes(E, D) :- at_odds(E, D), not stronger(D, E).

%! {E} undercuts {D}.
strikes(E, D) :- undermines(E, D).

%! {E} and {D} have both been said, and differ on {F}, which is only a part of {E}.
line_said(line(E, F), E) :- in_evidence(E), several(E), disagrees(E, D, F), in_evidence(D).

%! what {E} says of {F}
phrase(line(E, F)) :- line_said(line(E, F), E).

%! What {E} says of {F} is disputed, and does not stand.
line_fallen(E, F) :- line_said(line(E, F), E), not accepted(line(E, F)).

%! {E} stands, and so does what it says of {F}.
stands_on(E, F) :- accepted(E), says(E, F, _), not line_fallen(E, F).
