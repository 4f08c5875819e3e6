% The action names a participant who exists and is enabled.
% Reads:   enabled/1, expert/2, next/1
% Derives: known/1, violation/1

%! The policy gives the floor to {A}, who is not on the panel.
violation(stranger(A)) :- next(speak(A)), not expert(A, _).

%! The policy calls for a review although there is no Critic.
violation(no_critic) :- next(review), not enabled(critic).

%! The policy derives {Action}, which is speak, review, integrate, conclude or escalate.
known(Action) :- next(Action), Action = (speak(_); review; integrate; conclude; escalate).

%! The policy derives {Action}, which is none of the five actions.
violation(unknown(Action)) :- next(Action), not known(Action).
