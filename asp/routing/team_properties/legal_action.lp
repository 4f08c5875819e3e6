% The action is conclude, escalate, or a turn for a member of the team.
% Reads:   next/1, policy_team/1
% Derives: known/1, violation/1

%! The policy gives the floor to {A}, who is not on the team.
violation(stranger(A)) :- next(speak(A)), not policy_team(A).

%! The action {Action} is one of a team's three actions.
known(Action) :- next(Action), Action = (speak(_); conclude; escalate).

%! The policy derives {Action}, and a team has only the actions speak(A), conclude and escalate.
violation(unknown(Action)) :- next(Action), not known(Action).
