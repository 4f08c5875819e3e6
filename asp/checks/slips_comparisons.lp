% What the scenario's rules compare a value with, be it by way of helpers.
% The engine gives equated(S, Var, X) and ordered(S, Var, X) for each comparison of statement S, where X is _any if it
% has a variable. variable_in(S, InHead, Place, Var, Atom) says that Var is the argument Place of Atom.
% Reads:   equated/3, fluent_stated/3, has_capability/2, head_atom/2, open_term/1, ordered/3, reads_fluent/2,
%          stated_value/2, threshold/3, variable_in/5
% Derives: fluent_read/3, looked_for/3, numeric_test/2, slip/3, sought_value/2, tested/3, value_tested/3

%! Statement {S} tests {Var} for being {X}.
tested(S, Var, is(X)) :- equated(S, Var, X), X != _any, not open_term(X).

%! Statement {S} orders {Var} against {X}.
tested(S, Var, against(X)) :- ordered(S, Var, X).

%! Statement {S} hands {Var} to a helper, and statement {User} tests what it gets there.
tested(S, Var, Test) :- variable_in(S, 1, Place, Var, _), variable_in(User, 0, Place, Other, _),
    tested(User, Other, Test).

%! Statement {S} puts the value of {P} to {Test}.
value_tested(S, P, Test) :- tested(S, Var, Test), variable_in(S, 0, (_, Arity, Arity - 1), Var, Atom),
    Atom = (believes(_, P, _); holds(P, _); reports(_, P, _)).

%! Statement {S} puts the {Attribute} of {O} to {Test}.
value_tested(S, (O, Attribute), Test) :- tested(S, Var, Test),
    variable_in(S, 0, (_, 4, 3), Var, attribute(_, O, Attribute, _)).

%! Statement {S} compares the value of {P} with {X}.
fluent_read(S, P, X) :- value_tested(S, P, is(X)).

%! The requirement {Q} orders the {Attribute} of every option against {N}.
value_tested(threshold(Q, Attribute, Test), (_any, Attribute), against(N)) :- threshold(Q, Attribute, Test),
    Test = (at_most(N); at_least(N)).

%! Statement {S} orders {P} against the number {N}.
numeric_test(S, P) :- value_tested(S, P, against(N)), N <= 2147483647, N != #inf.

%! Statement {S} orders {P} against something that varies, and one of the values that it so orders is the number {N}.
numeric_test(S, P) :- value_tested(S, P, against(_any)), value_tested(S, Other, against(_any)), reads_fluent(Other, F),
    stated_value(F, N), N <= 2147483647.

%! {X} is no number, and a rule compares it with one; it would count as greater than any
slip(W, X, word_for_number) :- numeric_test(_, P), P != _any, reads_fluent(P, F), fluent_stated(W, F, X),
    X > 2147483647, not fluent_read(_, P, X).

%! A rule of the case reads whether {F} is {X}, which something states.
looked_for(F, X, stated) :- sought_value(F, X), stated_value(F, X).

%! A rule of the case reads whether {F} is {X}, which is stated only of other things.
looked_for(F, X, stated_elsewhere) :- sought_value(F, X), not stated_value(F, X), stated_value(_, X).

%! A rule of the case reads whether {F} is {X}, which nothing states.
looked_for(F, X, never_stated) :- sought_value(F, X), not stated_value(_, X).

%! A rule orders {F}, which can be checked, against {N}, so it tells that from the numbers on either side.
looked_for(F, N + (-1..1), bound) :- value_tested(_, P, against(N)), -2147483647 < N, N < 2147483647,
    reads_fluent(P, F), has_capability(_, check(F)).

%! Statement {S} concludes something from whether {F} is {X}.
sought_value(F, X) :- fluent_read(S, P, X), head_atom(S, _), X != _any, not open_term(X), P != _any, reads_fluent(P, F).
