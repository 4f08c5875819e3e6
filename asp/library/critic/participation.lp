% Who takes part in a transcript: agents that are silent or dominate, handoffs that nobody takes up, and late turns.
% T and U are turns, and I and J their places among the spoken turns. Shares are in per cent.
% Reads:   outside_agent/1, turn_marked/2, turn_of/2, turn_spoken/3
% Derives: addresses_team/2, finding/2, heard_from/3, last_heard/2, sets_task/1, speaks_up/1, spoken_turns/1, stop_for/2,
%          stopped/2, task_stopped/1, team_talk/2

#const fewest_judged = 6.
#const dominant_share = 60.
#const dominant_over_even = 150.
#const silent_share = 75.

%! {A} speaks in turn {T}.
heard_from(A, T, I) :- turn_spoken(T, I, _), turn_of(A, T).

%! {A} speaks in some turn.
speaks_up(A) :- heard_from(A, _, _).

%! {A} last speaks in turn {T}.
last_heard(A, T) :- speaks_up(A), T = #max { U : heard_from(A, U, _) }.

%! The transcript has {N} spoken turns.
spoken_turns(N) :- turn_spoken(_, N, _), not turn_spoken(_, N + 1, _).

%! {A} is on the team, and never speaks.
finding(silent(A), note) :- outside_agent(A), spoken_turns(_), not heard_from(A, _, _).

%! {A} says nothing after turn {T}, although most of the discussion is still to come.
finding(silent(A, T), note) :- outside_agent(A), last_heard(A, T), turn_spoken(T, I, _), spoken_turns(N),
    N - I >= fewest_judged, 100 * (N - I) >= silent_share * N.

%! {A} addresses the team in turn {T}.
addresses_team(A, T) :- outside_agent(A), heard_from(A, T, _), not turn_marked(T, tool_call).

%! The team has {Size} agents, who address it in {Of} turns.
team_talk(Size, Of) :- spoken_turns(_), outside_agent(_), Size = #count { A : outside_agent(A) },
    Of = #count { T : addresses_team(_, T) }.

%! {A} takes {N} of the team's {Of} turns.
finding(dominating(A, N, Of), note) :- team_talk(Size, Of), Of >= fewest_judged, outside_agent(A),
    N = #count { T : addresses_team(A, T) }, 100 * N >= dominant_share * Of, 100 * N * Size >= dominant_over_even * Of.

%! Turn {T} hands over to {B}, and the talk goes on without a word from it.
finding(ignored_handoff(T, B), note) :- turn_marked(T, handoff(B)), outside_agent(B), turn_spoken(T, I, _),
    spoken_turns(N), I < N, U < T : last_heard(B, U).

%! {A} is not on the team, and gives it more to do in turn {T}.
sets_task(T) :- heard_from(A, T, _), not outside_agent(A).

%! The stop in turn {T} is for the task of turn {Since}, where 0 stands for the start.
stop_for(Since, T) :- turn_marked(T, stop), Since = #max { 0; U : sets_task(U), U <= T }.

%! Someone calls a stop to the task of turn {Since}.
task_stopped(Since) :- stop_for(Since, _).

%! Turn {T} is the first to call a stop, and the next task comes in turn {Until}, if ever.
stopped(T, Until) :- task_stopped(Since), T = #min { U : stop_for(Since, U) },
    Until = #min { U : sets_task(U), U > T }.

%! {A} speaks in turn {U}, after the stop in turn {T}.
finding(after_end(A, U, T), note) :- stopped(T, Until), heard_from(A, U, _), T < U, U < Until.
