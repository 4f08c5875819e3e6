% Who sits on the panel, and which areas there are.
% Reads:   evidence/4, expert/2, requirement/2, risk/4, weight/2
% Derives: agent/1, area/1, expert/1, panel_weight/2

%! {A} sits on the panel, for {Area}.
expert(A) :- expert(A, Area).

%! {A} is an expert, and so an agent.
agent(A) :- expert(A).

%! {A} owns {Area}.
area(Area) :- expert(A, Area).

%! {E} is about {Area}.
area(Area) :- evidence(E, _, Area, _).

%! The risk {R} lies in {Area}.
area(Area) :- risk(R, _, Area, _).

%! The requirement {Q} lies in {Area}.
area(Area) :- requirement(Q, Area).

%! The panel weighs {Area} by {W}.
panel_weight(Area, W) :- weight(Area, W).

%! {Area} has the default weight.
panel_weight(Area, 1) :- area(Area), not weight(Area, _).
