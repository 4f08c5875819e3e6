% Faults in the settings and the log of a discussion. The moves of outside speakers are checked here too.
% Reads:   allowance/1, expert/1, first_said/2, logged/3, move_form/3, point_made/2, points_each/1, routed/2,
%          rules_loaded/0, setting/1
% Derives: fault/2, has_floor/2, in_sequence/1, known_setting/1, mooted/1, well_formed/2

%! {S} is a setting.
known_setting(S) :- setting(S), S = (no_tom; no_critic).

%! {N} is a number of turns.
known_setting(max_turns(N)) :- setting(max_turns(N)), 0 <= N, N <= 2147483647.

%! {Name} names a policy, a file of rules or a scenario.
known_setting(S) :- setting(S), S = (policy(Name); rules(Name); scenario(Name)).

%! {S} is a depth of prediction, or the mark that saved tests may carry, which sets nothing.
known_setting(S) :- setting(S), S = (edition(1..2); tom_depth(0..9)).

%! a setting is no_tom, no_critic, max_turns(N), tom_depth(0..9), policy("name or file"), rules("file") or
%! scenario("file")
fault(setting(S), unknown) :- setting(S), not known_setting(S).

%! the first edition is gone; delete this setting, or renew a saved test with `moot test --update FILE`
fault(setting(edition(1)), gone) :- setting(edition(1)).

%! the scenario also has {Other}
fault(setting(S), twice(Other)) :- setting(S), setting(Other), Other < S, (S, Other) = (tom_depth(_), tom_depth(_)).

%! an expert needs at least one turn
fault(allowance(0), none) :- allowance(0).

%! Turn {T} is for the expert {A}.
has_floor(T, (A; orchestrator)) :- routed(T, speak(A)), expert(A).

%! Turn {T} is for the Critic.
has_floor(T, critic) :- routed(T, review).

%! Turn {T} is for the Integrator.
has_floor(T, integrator) :- routed(T, integrate).

%! an action is speak(A) for a declared expert A, review, integrate, conclude or escalate
fault(routed(T, Action), unknown) :- routed(T, Action), not has_floor(T, _), Action != conclude, Action != escalate.

%! turn {T} also went to {Other}
fault(routed(T, Action), also_routed(Other)) :- routed(T, Action), routed(T, Other), Other < Action.

%! Turn {T} is the first.
in_sequence(T) :- routed(T, _), T = 1.

%! Turn {T} comes straight after turn {U}.
in_sequence(T) :- in_sequence(U), T = U + 1, routed(T, _).

%! turns are numbered from 1, with no gaps
fault(routed(T, Action), gap) :- routed(T, Action), not in_sequence(T).

%! {Who} does not have the floor in turn {T}; the log needs a routed/2 fact that gives it
fault(logged(T, Who, Move), out_of_turn) :- logged(T, Who, Move), not has_floor(T, Who).

%! {Who} makes {Move} in turn {T}, so its form is looked up.
mooted(Move) :- logged(T, Who, Move).

%! {A} is an expert, and {Move} is declared for experts.
well_formed(A, Move) :- logged(_, A, Move), expert(A), move_form(Move, expert, _).

%! {Move} is declared for {Who}.
well_formed(Who, Move) :- logged(_, Who, Move), move_form(Move, Who, _), not expert(Who).

%! The scenario names rules of its own, which are not loaded yet, and may declare {Move}.
well_formed(A, Move) :- logged(_, A, Move), expert(A), setting(rules(_)), not rules_loaded.

%! {Move} is not a move that {Who} can make: check its name, its arguments, and that options and experts are declared
fault(logged(T, Who, Move), unknown) :- logged(T, Who, Move), has_floor(T, Who), not well_formed(Who, Move).

%! {A} has no points left for this: each expert may make {N}
fault(logged(T, A, Move), no_points(N)) :- points_each(N), point_made(A, E), first_said(E, T),
    #count { D : point_made(A, D), first_said(D, U), U <= T } > N, Move = #max { M : logged(T, A, M) }.
