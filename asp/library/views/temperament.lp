% How much each area matters in a view, and how much risk it bears. Nobody knows a peer's temperament.
% Reads:   area/1, at_stake/6, cares/3, expert/2, mind/2, outlook/1, panel_weight/2, thinks_cares/4, thinks_tolerance/3,
%          tolerance/2
% Derives: bears_up_to/2, own_weight/3, role_weight/3, weighs/3

%! {A} cares about {Area} with weight {W}.
own_weight(A, Area, W) :- mind(A, A), cares(A, Area, W).

%! {A} takes {B} to care about {Area} with weight {W}.
own_weight((A, B), Area, W) :- mind((A, B), B), thinks_cares(A, B, Area, W).

%! {V} guesses from {B}'s role that it gives {Area} twice the panel's weight.
role_weight((V, B), Area, 2 * W) :- mind((V, B), B), expert(B, Area), panel_weight(Area, W).

%! {V} has a weight of its own for {Area}.
weighs(V, Area, W) :- own_weight(V, Area, W).

%! {V} has only the role to go by for {Area}.
weighs(V, Area, W) :- role_weight(V, Area, W), not own_weight(V, Area, _).

%! {V} weighs {Area} as the panel does.
weighs(V, Area, W) :- outlook(V), panel_weight(Area, W), not own_weight(V, Area, _), not role_weight(V, Area, _).

%! Only a rule or an assertion names {Area}, so it has the default weight.
weighs(V, Area, 1) :- at_stake(V, _, _, Area, _, _), not area(Area).

%! {A} bears risks up to severity {N}.
bears_up_to(A, N) :- mind(A, A), tolerance(A, N).

%! {A} takes {B} to bear risks up to severity {N}.
bears_up_to((A, B), N) :- mind((A, B), B), thinks_tolerance(A, B, N).
