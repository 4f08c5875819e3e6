% What one turn does to who has spoken and what was signalled. Running, reviewing and auditing all step by this file.
% carries(S) says that the turn's message has the signal S, and after(Atom) that Atom holds in the next situation.
% Reads:   carries/1, last_speaker/1, next/1, policy_signal/2, previous_speaker/1, signalled/1, spoke/1
% Derives: after/1, someone_speaks/0

%! The action gives an agent the floor.
someone_speaks :- next(speak(_)).

%! {A} takes this turn, and so has spoken.
after(spoke(A)) :- next(speak(A)).

%! {A} has spoken before, and that never resets.
after(spoke(A)) :- spoke(A).

%! {A} takes this turn, and so becomes the last speaker.
after(last_speaker(A)) :- next(speak(A)).

%! {A} spoke last and another turn is spoken, so {A} becomes the previous speaker.
after(previous_speaker(A)) :- last_speaker(A), someone_speaks.

%! The turn of {A} carries {S}, which is declared for {A}.
after(signalled(S)) :- next(speak(A)), carries(S), policy_signal(A, S).

%! No agent gets the floor, so {A} stays the last speaker.
after(last_speaker(A)) :- last_speaker(A), not someone_speaks.

%! No agent gets the floor, so {A} stays the previous speaker.
after(previous_speaker(A)) :- previous_speaker(A), not someone_speaks.

%! No agent gets the floor, so the latest spoken turn is still one that carried {S}.
after(signalled(S)) :- signalled(S), not someone_speaks.
