% Assertions that leave their magnitude to the rules are moves too.
% Reads:   expert/1, logged/3, option/1
% Derives: well_formed/2

%! The assertion {C} takes a side on the option {O}.
well_formed(A, assert(C, Content)) :- logged(_, A, assert(C, Content)), expert(A), option(O),
    Content = (speaks_for(O, _); speaks_against(O, _); threatens(O, _)).
