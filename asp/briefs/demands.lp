% What the choice must meet. A demand binds only those who know of it, and only if some option has a value to test.
% Reads:   attribute/4, believes/3, demands/3, total/3
% Derives: fails/3, label/2, limit/2, meets/3, passes/2, reports/3, requirement/2, testable/2, waives/2

% demands(E, Attribute, Test): E wants Attribute to be at_least(N), at_most(N), over(N), under(N) or equals(Value).
#defined demands/3.

%! {E} makes a demand.
reports(E, demand(E), required) :- demands(E, _, _).

%! The demand of {E} goes by a short name.
label(demand(E), "this") :- demands(E, _, _).

%! {E} makes a demand of {Attribute}, and the brief gives that for some option.
requirement(must(E), general) :- demands(E, Attribute, _), attribute(_, _, Attribute, _).

%! The requirement goes by the words of {E}.
label(must(E), Words) :- requirement(must(E), _), label(E, Words).

%! {X} can be put to {Test}, as it and {N} are both figures, or both a yes or a no.
testable(X, Test) :- demands(_, Attribute, Test), limit(Test, N), attribute(_, _, Attribute, X),
    #count { 1 : X = (yes; no); 2 : N = (yes; no) } != 1.

%! {Test} compares with {N}.
limit(Test, N) :- demands(_, _, Test), Test = (at_least(N); at_most(N); over(N); under(N); equals(N)).

%! {X} passes {Test}, which compares it with {N}.
passes(X, Test) :- testable(X, Test), limit(Test, N),
    1 { X >= N : Test = at_least(N); X <= N : Test = at_most(N); X > N : Test = over(N); X < N : Test = under(N);
        X = N : Test = equals(N) }.

%! The {Attribute} of {O} is {X}, as {E} demands.
meets(V, O, must(E)) :- demands(E, Attribute, Test), believes(V, (O, Attribute), X), passes(X, Test).

%! The {Attribute} of {O} is {X}, against what {E} demands.
fails(V, O, must(E)) :- demands(E, Attribute, Test), believes(V, demand(E), required), believes(V, (O, Attribute), X),
    testable(X, Test), not passes(X, Test).

%! The demand of {E} is unknown, is in doubt or no longer stands, so it does not bind.
waives(V, must(E)) :- requirement(must(E), _), total(V, _, _), not believes(V, demand(E), required).
