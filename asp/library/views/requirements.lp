% Whether an option meets a requirement in each view. What is unknown or contested is neither met nor failed.
% Reads:   believes/3, option/1, outlook/1, requirement/2, threshold/3, waives/2
% Derives: fails/3, meets/3, passes/4, requirement_status/3, unproven/3

%! For {V}, the {Attribute} of {O} is {X}, which is at most {N}.
passes(V, O, Attribute, at_most(N)) :- threshold(_, Attribute, at_most(N)), believes(V, (O, Attribute), X), X <= N.

%! For {V}, the {Attribute} of {O} is {X}, which is at least {N}.
passes(V, O, Attribute, at_least(N)) :- threshold(_, Attribute, at_least(N)), believes(V, (O, Attribute), X),
    N <= X, X <= 2147483647.  % clingo sorts every number before every name

%! For {V}, the {Attribute} of {O} is {X}.
passes(V, O, Attribute, equals(X)) :- threshold(_, Attribute, equals(X)), believes(V, (O, Attribute), X).

%! For {V}, {O} passes every test of {Q}.
meets(V, O, Q) :- outlook(V), option(O), threshold(Q, _, _),
    passes(V, O, Attribute, Test) : threshold(Q, Attribute, Test).

%! For {V}, the {Attribute} of {O} is {X}, which fails {Test}.
fails(V, O, Q) :- threshold(Q, Attribute, Test), option(O), believes(V, (O, Attribute), X),
    not passes(V, O, Attribute, Test).

%! For {V}, nothing shows whether {O} meets {Q}.
unproven(V, O, Q) :- outlook(V), option(O), requirement(Q, _), not meets(V, O, Q), not fails(V, O, Q),
    not waives(V, Q).

%! For the panel, {O} meets {Q} and does not also fail it.
requirement_status(O, Q, met) :- meets(panel, O, Q), not fails(panel, O, Q).

%! In the panel's view, {O} fails {Q}.
requirement_status(O, Q, failed) :- fails(panel, O, Q).

%! Nobody has shown whether {O} meets {Q}.
requirement_status(O, Q, unknown) :- unproven(panel, O, Q).

%! Nobody has shown whether {O} meets {Q}, which does not bind.
requirement_status(O, Q, waived) :- waives(panel, Q), option(O), not meets(panel, O, Q), not fails(panel, O, Q).
