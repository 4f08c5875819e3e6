% What the expert in a seat, table_seat(A), can point at. Its evidence is given as table_holds(E).
% Reads:   asserted/2, author/2, first_said/2, hazard/4, mitigation/2, owes/2, put_to/3, table_holds/1, table_seat/1,
%          withdrawn/1
% Derives: table_claim/3, table_content/2, table_item/2, table_question/2, table_risk/1, table_unsaid/1

%! {A} brought up {C} in turn {T}, and has not withdrawn it.
table_claim(T, C, A) :- first_said(C, T), author(A, C), not withdrawn(C).

%! {C} is on the table, and asserts {Content}.
table_content(C, Content) :- table_claim(_, C, _), asserted(C, Content).

%! {R} is on the table, and is a risk.
table_risk(R) :- table_claim(_, R, _), hazard(R, _, _, _).

%! {A} was first asked {Q} in turn {T}, and still owes an answer.
table_question(T, Q) :- table_seat(A), owes(A, Q), T = #min { U : put_to(A, Q, U) }.

%! The seat holds {E}, which is not on the table.
table_unsaid(E) :- table_holds(E), not table_claim(_, E, _).

%! {M} is unsaid, and {R} is the first thing that it answers.
table_item(M, mitigate(M, R)) :- table_unsaid(M), mitigation(M, R), R <= Other : mitigation(M, Other).

%! {R} is unsaid, a risk and no mitigation.
table_item(R, raise(R)) :- table_unsaid(R), hazard(R, _, _, _), not mitigation(R, _).

%! {E} is unsaid, and neither a risk nor a mitigation.
table_item(E, claim(E)) :- table_unsaid(E), not hazard(E, _, _, _), not mitigation(E, _).
