% The roadmap of what is chosen: each step in the first phase after all that it waits for.
% Reads:   buys/3, chosen/1, depends_on/2, option/1, precedes/2, task/2
% Derives: not_before/2, planned/1, roadmap/2, step_of/2, waits_for/2

%! {S} is a task of {O}.
step_of(S, O) :- task(S, O).

%! {O} has no tasks, and is a step itself.
step_of(O, O) :- option(O), not task(_, O).

%! {S} precedes {Z}.
waits_for(Z, S) :- precedes(S, Z).

%! {Z} belongs to {O}, which depends on {P}.
waits_for(Z, S) :- depends_on(O, P), step_of(Z, O), step_of(S, P).

%! {S} is a step of {O}, which is chosen.
planned(S) :- chosen(O), step_of(S, O).

%! The chosen {O} needs the mitigation {M}.
planned(M) :- chosen(O), buys(panel, O, M).

%! {S} can start in the first phase at the earliest.
not_before(S, 1) :- planned(S).

%! {Z} waits for the mitigation {M}.
not_before(Z, 2) :- chosen(O), step_of(Z, O), buys(panel, O, M).

%! {Z} waits for {S}.
not_before(Z, N + 1) :- not_before(S, N), waits_for(Z, S), planned(Z).

%! {S} belongs in phase {N}.
roadmap(N, S) :- not_before(S, N), not not_before(S, N + 1).
