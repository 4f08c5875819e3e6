% Whether what was not read could change a verdict. A property is violated if every reading of the run is broken, has held
% if none is broken or in doubt, and is otherwise unknown. The property's own rules, as the monitor rewrites them, give
% found/2, needs/2, cannot_compute/2 and rests_on_absence/1. An instance has the number N of its rule.
% Reads:   cannot_compute/2, ends/1, found/2, in_turn/2, may_hide_turns/1, needs/2, reads_calls/0, rests_on_absence/1,
%          stuck/2, unread/2
% Derives: breach/2, broken/0, doubt/1, lacks/2, not_held/0, sure/2

%! {Instance} is a violation at moment {M}. Calls stay, so where the property reads them it was none just before.
breach(M, Instance) :- found(M, Instance), Instance = instance(N, violation(X), Values),
    not found(M - 1, Instance) : reads_calls.

%! The run ends at moment {M}, and is still waiting.
breach(M, instance(N, waiting, Values)) :- found(M, instance(N, waiting, Values)), ends(M).

%! At moment {M} the rules read {Part}, which is not on record.
lacks(M, Part) :- needs(M, Part).

%! The property reads calls, and the unread {Part} of turn {U} may hold one that is made by moment {M}.
lacks(M, Part) :- reads_calls, unread(U, Part), in_turn(M, T), U <= T.

%! The breach at moment {M} rests on no unknown number, nor on the absence of what the record lacks.
sure(M, instance(N, Atom, Values)) :- breach(M, instance(N, Atom, Values)), not cannot_compute(M, _),
    not lacks(M, _) : rests_on_absence(N).

%! There is a sure breach.
broken :- sure(_, _).

%! A variable leaves its range, and so the run cannot be followed.
broken :- stuck(_, _).

%! At some moment the rules read {Part}, which is not on record.
doubt(Part) :- needs(_, Part).

%! At some moment a rule meets {Values}, with which it cannot reckon.
doubt(Values) :- cannot_compute(_, Values).

%! The property reads calls, and the unread {Part} may hold any call.
doubt(Part) :- reads_calls, unread(_, Part).

%! The unread {Part} may hold whole turns, in which anything may happen.
doubt(Part) :- may_hide_turns(Part).

%! The run is broken.
not_held :- broken.

%! Something is in doubt.
not_held :- doubt(_).
