% The opening of the stored graph: the panel, the options and the items of the case, said or not. See graph.lp.
% Reads:   briefed/2, enabled/1, expert/2, item/1, mitigation/2, option/1, remembered/2, risk/4
% Derives: graph_has/2, graph_item/2, graph_link/4, graph_member/2, graph_stated/2, graph_trait/2

%! Every discussion has a node of its own.
graph_has(0, discussion).

%! {A} is an expert.
graph_member(A, expert) :- expert(A, _).

%! The Critic is switched on.
graph_member(critic, critic) :- enabled(critic).

%! Every panel has an Integrator.
graph_member(integrator, integrator).

%! {A} is a member of the panel.
graph_has(0, agent(A)) :- graph_member(A, _).

%! {A} is a member of the panel, as {Role}.
graph_trait(agent(A), role(Role)) :- graph_member(A, Role).

%! {A} owns {Area}.
graph_trait(agent(A), areas(Area)) :- expert(A, Area).

%! {A} is a member of the panel.
graph_link(0, agent(A), sits_on, discussion) :- graph_member(A, _).

%! {O} is an option.
graph_has(0, option(O)) :- option(O).

%! {O} is an option.
graph_link(0, discussion, considers, option(O)) :- option(O).

%! The scenario makes {R} a risk of {O}.
graph_stated(R, risk(R, O, Area, S)) :- risk(R, O, Area, S), not remembered(R, _).

%! The scenario makes {M} an answer to {R}.
graph_stated(M, mitigation(M, R)) :- mitigation(M, R), not remembered(M, _).

%! An earlier discussion had {Fact}, a part of {E}.
graph_stated(E, Fact) :- remembered(E, Fact).

%! {R} is stated to be a risk.
graph_item(R, risk(R)) :- graph_stated(R, risk(R, _, _, _)).

%! {M} is stated to be a mitigation, and no risk.
graph_item(M, mitigation(M)) :- graph_stated(M, mitigation(M, _)), not graph_stated(M, risk(M, _, _, _)).

%! {E} is an item of the case, and neither a risk nor a mitigation.
graph_item(E, evidence(E)) :- item(E), not graph_stated(E, risk(E, _, _, _)), not graph_stated(E, mitigation(E, _)).

%! {E} is remembered, and is neither a risk nor a mitigation.
graph_item(E, evidence(E)) :- remembered(E, _), not remembered(E, risk(E, _, _, _)),
    not remembered(E, mitigation(E, _)).

%! {Node} stands for an item of the case.
graph_has(0, Node) :- graph_item(_, Node).

%! {A} was briefed on {E}.
graph_link(0, agent(A), briefed_on, Node) :- briefed(A, E), graph_item(E, Node).

%! {R} is stated to be a risk of {O}, of severity {S}.
graph_link(0, risk(R), threatens(severity(S)), option(O)) :- graph_stated(R, risk(R, O, _, S)).

%! {M} is stated to answer {R}.
graph_link(0, Node, mitigates, risk(R)) :- graph_stated(M, mitigation(M, R)), graph_item(M, Node).
