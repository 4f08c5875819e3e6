% Discussions from their start, for counterexamples. Situation T is followed by turn T, and the last is situation N.
% steps.lp allows whatever might happen. These rules keep to what ordinary panels do, so that a run can be believed.
% holds(T, X) is the situation, action(T, Action) the policy's choice, and event(T, E) what steps.lp made of the turn.
% Reads:   action/2, assumed/1, event/2, faulty/1, holds/2, lawful/1, moment/1
% Derives: allowed_turns/1, exhausted/2, first_work/2, has_sat/2, length/1, loop/1, opens/2, question/2, repeated/1,
%          speech/1, turn/1, unheard/1, within/1

#const largest_allowance = 3.

%! The run has {N} turns.
{ length(N) : moment(N) } = 1.

%! Each expert is allowed {K} turns.
{ allowed_turns(K) : K = 1..largest_allowance } = 1.

%! The run may come back to situation {S}.
{ loop(S) : turn(S) } 1.

%! Situation {T} is a part of the run.
within(T) :- length(N), moment(T), T <= N.

%! Turn {T} is a part of the run.
turn(T) :- length(N), moment(T), T < N.

%! {A} has used all its turns before situation {T}.
exhausted(T, A) :- within(T), holds(T, expert(A, _)), allowed_turns(K), #count { U : action(U, speak(A)), U < T } >= K.

%! The Critic or the Integrator, whose action is {Action}, has spoken before turn {T}.
has_sat(T, Action) :- turn(T), action(U, Action), U < T, Action = (review; integrate).

%! In turn {T} an expert speaks.
speech(T) :- turn(T), action(T, speak(_)).

%! {I} opens in turn {T}.
opens(T, I) :- turn(T), holds(T + 1, open(I, _)), not holds(T, open(I, _)).

%! Some expert has yet to speak after turn {T}.
unheard(T) :- turn(T), holds(T, expert(A, _)), not holds(T + 1, spoke(A)).

%! Turn {T} is the first speech, and leaves work for the officer whose flag is {X}.
first_work(T, X) :- speech(T), not holds(T, spoke(_)), not has_sat(T, Action),
    (Action, X) = (review, unreviewed; integrate, unintegrated), holds(T, enabled(critic)) : Action = review.

%! {I} is a question that the speaker of turn {T} asks.
question(T, I) :- opens(T, I), speech(T), not event(T, passes), holds(T + 1, addressee(I, _)).

%! Turn {T} comes round again and again.
repeated(T) :- loop(S), turn(T), S <= T.

%! Every situation is one that the audit ranges over.
:- within(T), not assumed(T).

%! Every turn is one that the model of progress allows.
:- turn(T), not lawful(T).

%! The policy derives one action in every turn.
:- turn(T), #count { Action : action(T, Action) } != 1.

%! At the start nobody has spoken, and nothing waits.
:- holds(0, (spoke(_); unreviewed; unintegrated)).

%! At the start nothing is open, unless there is nobody to hear.
:- holds(0, open(_, _)), holds(0, expert(_, _)).

%! An expert who has used its allowance is spent.
:- exhausted(T, A), not holds(T, spent(A)).

%! No other expert is spent.
:- within(T), holds(T, spent(A)), not exhausted(T, A).

%! The first speech waits for an officer who has not spoken.
:- first_work(T, X), not holds(T + 1, X).

%! Nothing else waits for an officer, unless there is news.
:- turn(T), holds(T + 1, X), X = (unreviewed; unintegrated), not holds(T, X), not first_work(T, X), not event(T, news).

%! An expert who passes has no news, and adds nothing after its first turn.
:- turn(T), event(T, passes), event(T, E), action(T, speak(A)), E = (news; adds), holds(T, spoke(A)) : E = adds.

%! The Integrator only sums up.
:- turn(T), action(T, integrate), event(T, adds).

%! The Critic adds something only if there is a Critic, and then it is news.
:- turn(T), action(T, review), event(T, adds), #count { 1 : holds(T, enabled(critic)), event(T, news) } = 0.

%! Until everyone has been heard, an issue is the Critic's finding or an expert's question.
:- opens(T, I), unheard(T), speech(T), not question(T, I).

%! An issue that opens is new.
:- opens(T, I), holds(T + 1, asked(_, I)).

%! An issue keeps its area.
:- turn(T), holds(T, open(I, Area)), holds(T + 1, open(I, _)), not holds(T + 1, open(I, Area)).

%! Only an expert closes an issue.
:- turn(T), holds(T, open(I, _)), not holds(T + 1, open(I, _)), not speech(T).

%! A run that does not loop ends at the fault.
:- length(N), not loop(_), not faulty(N).

%! A loop comes back to the same situation.
:- loop(S), length(N), holds(S, X), not holds(N, X).

%! A loop gains nothing.
:- loop(S), length(N), holds(N, X), not holds(S, X).

%! Every turn of a loop is idle, and leaves waiting what must not wait for ever.
:- repeated(T), #count { 1 : event(T, idle), event(T, waiting) } = 0.
