% A profile that rules out candidates, as in a diagnosis. A sign is present or absent, and reports/3 says which.
% Reads:   believes/3, foretells/4
% Derives: reports/3, rules_out/2

#defined foretells/4.   % foretells(E, O, Sign, Is): E says that with O, Sign always Is present, or absent.

%! {E} says that with {O}, {Sign} is {Is}.
reports(E, sign_of(O, Sign), Is) :- foretells(E, O, Sign, Is).

%! With {O}, {Sign} would be {Is}, and it is {Seen}.
rules_out(V, O) :- foretells(_, O, Sign, Is), believes(V, sign_of(O, Sign), Is), believes(V, Sign, Seen),
    Seen = (present; absent), Seen != Is.
