% What rules, not claims, hold for or against each option. The proof of answer_rests/2 leads to the claims behind it,
% and answer_bears/4 says which way it tells, and how: in a word, or as worth(Points, Area).
% Reads:   answer_why/3, barred/3, bears/4, endangers/5, hazard/4, in_evidence/1, remedy/3, scores/5, tabled/1, vetoes/3
% Derives: answer_bears/4, answer_remedy/2, answer_rests/2, answer_unsaid/3

%! {O} is barred for {Reason}, which is not a veto.
answer_rests(O, bar(Reason)) :- barred(panel, O, Reason), Reason != ruled_out.

%! {O} is ruled out, and no veto that stands does it.
answer_rests(O, bar(ruled_out)) :- barred(panel, O, ruled_out), answer_why(O, _, ruled_out).

%! The scenario's rules make {R} a veto of {O}.
answer_rests(O, rule(R)) :- vetoes(panel, R, O).

%! The scenario's rules make {E} count for or against {O}.
answer_rests(O, rule(E)) :- scores(panel, E, O, _, _).

%! The scenario's rules make {R} a risk of {O}.
answer_rests(O, rule(R)) :- endangers(panel, R, O, _, _).

%! {O} is barred for {Reason}.
answer_bears(O, bar(Reason), attacks, bars) :- answer_rests(O, bar(Reason)).

%! {R} vetoes {O}, and nothing lifts that.
answer_bears(O, rule(R), attacks, vetoes) :- vetoes(panel, R, O), not remedy(panel, _, R).

%! {R} vetoes {O}, and {M} lifts that.
answer_bears(O, rule(R), about, lifted) :- vetoes(panel, R, O), remedy(panel, M, R).

%! {E} is worth {S} to {O}, which is not below zero.
answer_bears(O, rule(E), supports, worth(S, Area)) :- scores(panel, E, O, Area, S), S >= 0.

%! {E} is worth {S} to {O}, which is below zero.
answer_bears(O, rule(E), attacks, worth(S, Area)) :- scores(panel, E, O, Area, S), S < 0.

%! {R} is a risk of {O}, of severity {S}.
answer_bears(O, rule(R), attacks, worth(-S, Area)) :- endangers(panel, R, O, Area, S).

%! {M} stands, and answers {R}, which a rule makes.
answer_remedy(M, R) :- answer_rests(_, rule(R)), remedy(panel, M, R).

%! The decider goes by {E}, which nobody said, and it is worth {S} to {O}.
answer_unsaid(E, O, worth(S, Area)) :- in_evidence(E), not tabled(E), bears(E, O, Area, S).

%! The decider goes by {R}, which nobody said, and it is a risk of {O}, of severity {S}.
answer_unsaid(R, O, worth(-S, Area)) :- in_evidence(R), not tabled(R), hazard(R, O, Area, S).
