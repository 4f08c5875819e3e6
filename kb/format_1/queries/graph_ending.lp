% The ending of the stored graph: all that a later turn could still have changed. See graph.lp.
% The options that the decision chose are given as graph_chosen(O).
% Reads:   accepted/1, argument/1, attacks/2, contested/1, defeated/1, factor/3, flagged/1, graph_chosen/1,
%          graph_objection/4, hazard/4, risk_status/3, tabled/1, withdrawn/1
% Derives: graph_argument/2, graph_has/2, graph_in_play/1, graph_link/4, graph_standing/2

%! Every ending has a decision, even one that chooses nothing.
graph_has(end, decision).

%! The decision chose {O}.
graph_link(end, decision, chooses, option(O)) :- graph_chosen(O).

%! {X} is an argument.
graph_in_play(X) :- argument(X).

%! {X} attacks or is attacked by {Y}.
graph_in_play(X; Y) :- attacks(X, Y).

%! {C} has been said.
graph_argument(C, claim(C)) :- tabled(C).

%! The Critic has flagged {F}, and it counts as an argument.
graph_argument(flaw(F), finding(F)) :- graph_in_play(flaw(F)), flagged(F), not tabled(flaw(F)).

%! {X} is an argument that nobody said or flagged.
graph_argument(X, argument(X)) :- graph_in_play(X), not tabled(X), X != flaw(F) : flagged(F).

%! {X} is an argument that nobody said or flagged.
graph_has(end, argument(X)) :- graph_argument(X, argument(X)).

%! {X} attacks {Y}. {Kind} is the move that said so, if one did.
graph_link(end, From, attacks(move(Kind)), To) :- attacks(X, Y), graph_argument(X, From), graph_argument(Y, To),
    Kind = #min { K : graph_objection(_, X, K, Y) }.

%! {X} stands.
graph_standing(X, accepted) :- accepted(X).

%! {X} is defeated.
graph_standing(X, defeated) :- defeated(X).

%! {X} is contested.
graph_standing(X, contested) :- contested(X).

%! {X} ends as {Standing}.
graph_link(end, decision, judges(standing(Standing)), Node) :- graph_standing(X, Standing), graph_argument(X, Node).

%! {C} has been withdrawn, and is not judged.
graph_link(end, decision, sets_aside(standing(withdrawn)), claim(C)) :- withdrawn(C), not argument(C).

%! {R} is a risk with a status.
graph_has(end, risk(R)) :- risk_status(R, _, _).

%! Only the scenario's rules make {R} a risk of {O}.
graph_link(end, risk(R), threatens, option(O)) :- risk_status(R, O, _), not hazard(R, O, _, _).

%! {R}, a risk of {O}, ends as {Status}.
graph_link(end, decision, rates(status(Status), option(english(O))), risk(R)) :- risk_status(R, O, Status).

%! {C} has been said, and is a deciding factor, worth {N} to {O}.
graph_link(end, decision, rests_on(points(N), option(english(O))), claim(C)) :- factor(C, O, N), tabled(C).

%! {E} is a deciding factor that nobody said.
graph_has(end, consideration(E)) :- factor(E, _, _), not tabled(E).

%! {E} is a deciding factor that nobody said, worth {N} to {O}.
graph_link(end, decision, rests_on(points(N), option(english(O))), consideration(E)) :- factor(E, O, N), not tabled(E).
