% The moves of the Critic, the Integrator and the Orchestrator. A finding or a gap is said in its own rule's sentence.
% Reads:   mooted/1, option/1
% Derives: move_form/3

%! Blocking: {F}
move_form(flag(F, blocking), critic, 10) :- mooted(flag(F, blocking)).

%! Query: {F}
move_form(flag(F, query), critic, 20) :- mooted(flag(F, query)).

%! Note: {F}
move_form(flag(F, note), critic, 30) :- mooted(flag(F, note)).

%! From an earlier discussion: content({E})
move_form(recall(E), integrator, 10) :- mooted(recall(E)).

%! {O} is out.
move_form(out(O, Reason), integrator, 20) :- mooted(out(O, Reason)), option(O).

%! {O} is back in the running.
move_form(readmit(O), integrator, 25) :- mooted(readmit(O)), option(O).

%! {O} is in front, with {N} points.
move_form(ahead(O, N), integrator, 30) :- mooted(ahead(O, N)).

%! {G}
move_form(report(G), integrator, 40) :- mooted(report(G)).

%! Still needed: {G}
move_form(remind(G), integrator, 35) :- mooted(remind(G)).

%! This is open: {I}
move_form(put(I), orchestrator, 10) :- mooted(put(I)).
