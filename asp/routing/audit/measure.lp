% The turns that could go on for ever. It extends steps.lp. heeded holds if some rule under audit reads spent/1.
% With finitely many claims, an endless discussion is idle from some turn on. Without, it may also have talk for ever.
% Reads:   adds/0, before/1, heeded/0, speaker/1
% Derives: idle/0, talks/0, unlimited/0, uses_turn/0

%! {A} has the floor and turns left, and the rules will notice when those run out.
uses_turn :- heeded, speaker(A), not before(spent(A)).

%! The turn uses no allowance, so nothing limits how often it is taken but what there is to say.
unlimited :- not uses_turn.

%! The turn uses no allowance, and adds nothing.
idle :- unlimited, not adds.

%! An expert has the floor, and adds something.
talks :- speaker(_), adds.
