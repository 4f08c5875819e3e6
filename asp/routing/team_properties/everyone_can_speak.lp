% Every member gets the floor in some run.
% Each atom of sought/1 must be found/1 in some run from the start.
% Reads:   next/1, policy_team/1
% Derives: found/1, sought/1

%! No run gives the floor to {A}, who is on the team.
sought(A) :- policy_team(A).

%! {A} gets the floor.
found(A) :- next(speak(A)).
