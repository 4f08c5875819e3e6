% An unexamined option: still in the running, and nobody has said a word about it.
% Reads:   counts/5, expert/1, option/1, relevant/2, rules_out/2, says/3, tabled/1
% Derives: addressed/2, examined/1, finding/2

%! {E} has been said, and speaks of {O}.
examined(O) :- tabled(E), relevant(E, about(O, _)).

%! {E} has been said, and gives an attribute of {O}.
examined(O) :- tabled(E), says(E, (O, _), _), option(O).

%! The scenario's rules score {O}.
examined(O) :- counts(panel, _, O, _, _).

%! Nobody has examined {O}. Does anyone know more about it?
finding(unexamined(O), query) :- option(O), not examined(O), not rules_out(panel, O).

%! Any expert may know about {O}.
addressed(unexamined(O), A) :- finding(unexamined(O), _), expert(A).
