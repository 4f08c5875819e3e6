% What makes an option impossible, and what lifts that. E, D and M are points of the brief, and O is an option.
% Reads:   believes/3, blocks/2, lifts/3
% Derives: label/2, mitigation/2, reports/3, vetoes/3

#defined blocks/2.   % blocks(E, O): E says that O is impossible.
#defined lifts/3.    % lifts(M, Trouble, O): M ends a trouble of O, which is a point or an unavailable thing.

%! {E} says that {O} is impossible.
reports(E, obstacle(E), impossible) :- blocks(E, O).

%! The obstacle in {E} goes by the name of {O}.
label(obstacle(E), Name) :- blocks(E, O), label(O, Name).

%! {E} makes {O} impossible.
vetoes(V, E, O) :- blocks(E, O), believes(V, obstacle(E), impossible).

%! {M} lifts {D}, which blocks {O}.
mitigation(M, D) :- lifts(M, D, O), blocks(D, O).
