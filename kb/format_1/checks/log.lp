% Faults in the settings and the log of a discussion. The moves of outside speakers are checked here too.
% Reads:   allowance/1, expert/1, logged/3, option/1, routed/2, setting/1
% Derives: fault/2, has_floor/2, known_setting/1, well_formed/2

%! {S} is a setting.
known_setting(S) :- setting(S), S = (no_tom; no_critic).

%! {N} is a number of turns.
known_setting(max_turns(N)) :- setting(max_turns(N)), 0 <= N, N <= 2147483647.

%! {Name} names a policy.
known_setting(policy(Name)) :- setting(policy(Name)).

%! a setting is no_tom, no_critic, max_turns(N) or policy("name or file")
fault(setting(S), unknown) :- setting(S), not known_setting(S).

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

%! turns are numbered from 1, with no gaps
fault(routed(T, Action), gap) :- routed(T, Action), N = #count { U : routed(U, _), 0 < U, U < T }, T != N + 1.

%! {Who} does not have the floor in turn {T}; the log needs a routed/2 fact that gives it
fault(logged(T, Who, Move), out_of_turn) :- logged(T, Who, Move), not has_floor(T, Who).

%! {Move} is a move that an expert can make.
well_formed(A, Move) :- logged(_, A, Move), expert(A), Move = (claim(_); rebut(_, _); undercut(_, _); back(_, _);
    answer(_, _); cannot_answer(_); raise(_); mitigate(_, _); accept(_); concede(_); withdraw(_); revise(_, _);
    cite(_, _);
    assert(_, fact(_, _)); assert(_, point(_)); predict(_, _); pass).

%! {Move} names the option {O}.
well_formed(A, Move) :- logged(_, A, Move), expert(A), Move = (prefer(O); reconsider(_, O); abstain(O)), option(O).

%! {Move} is addressed to the expert {B}.
well_formed(A, Move) :- logged(_, A, Move), expert(A), Move = (ask(B, _); defer(B, _)), expert(B).

%! The assertion {C} gives the option {O} a score within the limit.
well_formed(A, assert(C, favours(O, Area, S))) :- logged(_, A, assert(C, favours(O, Area, S))), expert(A), option(O),
    -1000 <= S, S <= 1000.

%! The assertion {C} gives the option {O} a risk within the limit.
well_formed(A, assert(C, danger(O, Area, S))) :- logged(_, A, assert(C, danger(O, Area, S))), expert(A), option(O),
    0 <= S, S <= 1000.

%! The assertion {C} takes a side on the option {O}.
well_formed(A, assert(C, Content)) :- logged(_, A, assert(C, Content)), expert(A), option(O),
    Content = (speaks_for(O, _); speaks_against(O, _); threatens(O, _)).

%! {Move} is a move that {Who} can make.
well_formed(Who, Move) :- logged(_, Who, Move),
    (Who, Move) = (critic, flag(_, _); integrator, (report(_); ahead(_, _); recall(_)); orchestrator, put(_)).

%! {Move} is not a move that {Who} can make: check its name, its arguments, and that options and experts are declared
fault(logged(T, Who, Move), unknown) :- logged(T, Who, Move), has_floor(T, Who), not well_formed(Who, Move).
