% The claims in the stored graph: who put each on the table, what it bears on, and who gave it up. See graph.lp.
% Any move that derives tabled/3 makes a claim. Whether an objection tells is judged in graph_ending.lp.
% Reads:   asserted/2, author/2, backs/2, bears/4, first_said/2, graph_item/2, graph_stated/2, hazard/4, logged/3,
%          mitigation/2, says/3, tabled/3, yielded/2
% Derives: graph_assumed/2, graph_has/2, graph_link/4, graph_objection/4, graph_said/3, graph_trait/2

%! {A} put {C} on the table in turn {T}.
graph_said(T, A, claim(C)) :- tabled(T, A, C).

%! {C} is an assertion that {Content}.
graph_trait(claim(C), text(english(Content))) :- asserted(C, Content).

%! {C} speaks for {O}, and gives no figure.
graph_assumed(C, speaks_for(C, O, Area)) :- asserted(C, speaks_for(O, Area)).

%! {C} speaks against {O}, and gives no figure.
graph_assumed(C, speaks_against(C, O, Area)) :- asserted(C, speaks_against(O, Area)).

%! {C} names a risk of {O}, and gives no figure.
graph_assumed(C, threatens(C, O, Area)) :- asserted(C, threatens(O, Area)).

%! {C} takes a side, and gives no figure.
graph_trait(claim(C), facts(Fact)) :- graph_assumed(C, Fact).

%! {C} is no item of the case, and is said to be worth {S} to {O}.
graph_trait(claim(C), facts(evidence(C, O, Area, S))) :- bears(C, O, Area, S), not graph_item(C, _),
    not graph_assumed(C, _).

%! {C} is no item of the case, and is said to be a risk of {O}.
graph_trait(claim(C), facts(risk(C, O, Area, S))) :- hazard(C, O, Area, S), not graph_item(C, _),
    not graph_assumed(C, _).

%! {C} is no item of the case, and says that {F} is {X}.
graph_trait(claim(C), facts(reports(C, F, X))) :- says(C, F, X), not graph_item(C, _).

%! {C}, an item of the case, was first said in turn {T}.
graph_link(T, claim(C), cites, Node) :- first_said(C, T), graph_item(C, Node).

%! {C}, first said in turn {T}, is worth {S} to {O}, which is not below zero.
graph_link(T, claim(C), supports(points(S), area(Area)), option(O)) :- first_said(C, T), bears(C, O, Area, S), S >= 0.

%! {C}, first said in turn {T}, is worth {S} to {O}, which is below zero.
graph_link(T, claim(C), attacks(points(S), area(Area)), option(O)) :- first_said(C, T), bears(C, O, Area, S), S < 0.

%! {R}, first said in turn {T}, is a risk of {O}.
graph_link(T, claim(R), attacks(points(-S), area(Area)), option(O)) :- first_said(R, T), hazard(R, O, Area, S).

%! {C}, first said in turn {T}, gives an attribute of {O}.
graph_link(T, claim(C), about, option(O)) :- first_said(C, T), says(C, (O, _), _).

%! {C}, first said in turn {T}, is an earlier decision for {O}.
graph_link(T, claim(C), about, option(O)) :- first_said(C, T), graph_stated(C, decided(C, O)).

%! {R}, first said in turn {T}, is a risk that the case does not have.
graph_has(T, risk(R)) :- first_said(R, T), hazard(R, _, _, _), not graph_item(R, risk(R)).

%! {R}, first said in turn {T}, is a risk of {O} that the case does not have.
graph_link(T, claim(R), cites, risk(R); T, risk(R), threatens(severity(S)), option(O)) :- first_said(R, T),
    hazard(R, O, _, S), not graph_item(R, risk(R)).

%! In turn {T}, {E} was given to {Kind} {C}.
graph_objection(T, E, Kind, C) :- logged(T, _, Move), Kind = (rebut; undercut),
    (Kind, Move) = (rebut, rebut(E, C); undercut, undercut(E, C)).

%! In turn {T}, {E} was given to {Kind} {C}.
graph_link(T, claim(E), objects_to(move(Kind)), claim(C)) :- graph_objection(T, E, Kind, C).

%! In turn {T}, {E} was given in support of {C}.
graph_link(T, claim(E), supports(move(back)), claim(C)) :- logged(T, _, back(E, C)), backs(E, C).

%! In turn {T}, {M} was offered against {R}, which it does answer.
graph_link(T, claim(M), answers(move(mitigate)), claim(R)) :- logged(T, _, mitigate(M, R)), mitigation(M, R).

%! In turn {T}, {A} put {E} in the place of its own claim {C}.
graph_link(T, claim(E), revises, claim(C)) :- logged(T, A, revise(C, E)), author(A, C).

%! In turn {T}, {A} gave up its own claim {C}.
graph_link(T, agent(A), gives_up, claim(C)) :- yielded(C, T), author(A, C).

%! In turn {T}, {A} accepted the risk {R}.
graph_link(T, agent(A), accepts, risk(R)) :- logged(T, A, accept(R)).
