% Which facts in doubt are warnings. The search probes one, and compares an outcome in which it stands with the view
% without_it, which lacks only that.
% Reads:   fails/3, hazard/4, heeded/1, kit_fails/3, line_fallen/2, mitigation/2, option/1, requirement/2, rules_out/2,
%          says/3, seek/1, shaken/2/0, threat/5, trouble/3, turns_out/2, unproven/3, vetoes/3
% Derives: credits/2, feared/1, goes_by/4, harm/3, official/1, probed/2, unlifted/0, warns/2

%! What {C} says of {F} may be probed, if it is taken to stand.
{ probed(C, F) : heeded(warning(C, F)) } 1 :- seek(all_warnings).

%! A fact is in doubt, so a view without it is weighed as the panel's is.
official(without_it) :- shaken(warning(_, _), _).

%! The panel has from {E} that {F} is {X}, and {F} is not being probed.
goes_by(without_it, F, X, E) :- official(without_it), goes_by(panel, F, X, E), not probed(_, F).

%! {F} is being probed, and but for the warning the panel would have from {E} that it is {X}.
goes_by(without_it, F, X, E) :- probed(_, F), credits(panel, E), says(E, F, X),
    turns_out(claim(line(E, F)), stands) : line_fallen(E, F).

%! The mitigation {M} stands, with the warning or without it.
credits(without_it, M) :- official(without_it), credits(panel, M), mitigation(M, _).

%! In {V}, {O} is ruled out.
harm(V, O, ruled_out) :- official(V), rules_out(V, O).

%! In {V}, {O} fails {Q}, or is not known to meet it.
harm(V, O, unmet(Q)) :- official(V), requirement(Q, _), option(O),
    1 { fails(V, O, Q); unproven(V, O, Q) }.

%! In {V}, {R} vetoes {O}.
harm(V, O, veto(R)) :- official(V), vetoes(V, R, O).

%! In {V}, {R} is a risk of {O}, of severity {S}.
harm(V, O, risk(R, S)) :- official(V), threat(V, R, O, _, S).

%! The panel goes by the risk {R}, with the warning or without it.
harm(without_it, O, risk(R, S)) :- official(without_it), threat(panel, R, O, _, S), hazard(R, O, _, S).

%! With what {C} says of {F}, something stands in the way of {O} that would not without it.
warns(warning(C, F), O) :- probed(C, F), harm(panel, O, X), not harm(without_it, O, X).

%! {R} is a risk of {O}, and is in doubt.
warns(warning(R), O) :- shaken(warning(R), R), hazard(R, O, _, _).

%! In some outcome {R} troubles an option.
feared(R) :- trouble(panel, R, _).

%! The first held plan has {O}, and in this outcome leaves a veto of it unlifted.
unlifted :- kit_fails(panel, O, plan(1)), not turns_out(unread(O), clears).

%! The outcome has to leave a veto unlifted.
:- seek(unlifted), not unlifted.
