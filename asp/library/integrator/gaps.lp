% What the Integrator finds missing once everyone has been heard.
% Reads:   all_heard/0, counts/5, declined/2, expert/2, in_front/2, integrating/0, last_pass/2, logged/3, option/1,
%          relevant/2, says/3, tabled/1, tabled/3
% Derives: concerns/2, gap/1, move/2, touched_on/2

%! {A}, who owns {Area}, has given a value of {F}, which is a fact about {O} or about no option in particular.
touched_on(O, Area) :- tabled(_, A, E), expert(A, Area), says(E, F, _), option(O),
    P = O : F = (P, _), option(P).

%! Nobody has spoken of {O} in {Area} terms yet.
gap(unheard(O, Area)) :- all_heard, in_front(panel, O), expert(A, Area), not last_pass(A, _),
    not declined(A, about(O, Area)), not touched_on(O, Area),
    not counts(panel, _, O, Area, _), #count { E : relevant(E, about(O, Area)), tabled(E) } = 0.

%! The gap lies in {Area}.
concerns(unheard(O, Area), Area) :- gap(unheard(O, Area)).

%! The Integrator reports {G}, which it has not reported before.
move(integrator, report(G)) :- integrating, gap(G), not logged(_, integrator, report(G)).
