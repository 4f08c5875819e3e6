% The turns in the stored graph: who spoke, and the positions, questions, predictions and findings. See graph.lp.
% Reads:   changed_side/2, graph_drawing/1, graph_member/2, graph_node/2, logged/3, put_to/3, routed/2, took_side/3
% Derives: graph_floor/2, graph_has/2, graph_link/4, graph_said/3, graph_trait/2

%! Turn {T} was taken.
graph_has(T, turn(T)) :- routed(T, _).

%! {A} had the floor in turn {T}, which is being drawn.
graph_floor(T, A) :- graph_drawing(T), routed(T, Action), graph_member(A, _),
    (Action, A) = (speak(A), A; review, critic; integrate, integrator).

%! {A} had the floor in turn {T}.
graph_link(T, agent(A), spoke, turn(T)) :- graph_floor(T, A).

%! {B} is a member of the panel, and someone else had the floor in turn {T}.
graph_link(T, agent(B), heard, turn(T)) :- graph_floor(T, A), graph_member(B, _), B != A.

%! {Node} was said in turn {T}.
graph_has(T, Node) :- graph_said(T, _, Node).

%! {A} said {Node} in turn {T}.
graph_link(T, agent(A), said, Node; T, Node, said_in, turn(T)) :- graph_drawing(T), graph_said(T, A, Node).

%! In turn {T}, {A} spoke for {O}.
graph_link(T, agent(A), favours, option(O)) :- took_side(T, A, O).

%! {A} last spoke for {P} in turn {U}, and left that side in turn {T}.
graph_link(T, agent(A), leaves(since(U)), option(P)) :- graph_drawing(T), changed_side(T, A),
    U = #max { W : changed_side(W, A), W < T }, took_side(U, A, P), not took_side(T, A, P).

%! In turn {T}, {A} asked {Q}.
graph_said(T, A, question(Q)) :- logged(T, A, ask(_, Q)).

%! In turn {T}, {Q} was put to someone.
graph_has(T, question(Q)) :- put_to(_, Q, T).

%! In turn {T}, someone replied to {Q}.
graph_has(T, question(Q)) :- logged(T, _, (answer(_, Q); cannot_answer(Q))).

%! In turn {T}, {Q} was put to {B}.
graph_link(T, question(Q), put_to, agent(B)) :- put_to(B, Q, T).

%! In turn {T}, {E} was given in answer to {Q}.
graph_link(T, claim(E), answers(move(answer)), question(Q)) :- logged(T, _, answer(E, Q)).

%! In turn {T}, {A} said that it cannot answer {Q}.
graph_link(T, agent(A), cannot_answer, question(Q)) :- logged(T, A, cannot_answer(Q)).

%! In turn {T}, {A} predicted {What} of {B}.
graph_said(T, A, prediction(T, predict(B, What))) :- graph_drawing(T), logged(T, A, predict(B, What)).

%! The prediction of turn {T} is about {B}.
graph_link(T, prediction(T, predict(B, What)), about, agent(B)) :- graph_has(T, prediction(T, predict(B, What))).

%! In turn {T}, {A} flagged or reported {F}.
graph_said(T, A, finding(F)) :- logged(T, A, (flag(F, _); report(F))).

%! {F} was first brought up with the severity {Severity}, where a gap has the severity gap.
graph_trait(finding(F), severity(Severity)) :- graph_node(_, finding(F)),
    (_, Severity) = #min { (T, S) : logged(T, _, flag(F, S)); (T, gap) : logged(T, _, report(F)) }.
