% What a measure of progress is made of. It extends steps.lp. part(X, Part) sorts the atoms of a situation into parts.
% Only finitely many turns add something or use an allowance, so an endless discussion is idle from some turn on.
% A part that idle turns only gain, or only lose, then stops changing too, and so on until no turn is left.
% Reads:   adds/0, after/1, before/1, part/2, speaker/1
% Derives: gains/1, idle/0, loses/1, uses_turn/0

%! {A} uses one of its finitely many turns.
uses_turn :- speaker(A), not before(spent(A)).

%! The turn adds nothing, and uses no allowance.
idle :- not adds, not uses_turn.

%! {Part} gains an atom.
gains(Part) :- part(X, Part), after(X), not before(X).

%! {Part} loses an atom.
loses(Part) :- part(X, Part), before(X), not after(X).
