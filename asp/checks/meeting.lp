% Meetings that cannot be held.
% Reads:   decider/1, points_each/1
% Derives: fault/2

%! one expert decides, and {B} is named too
fault(decider(A), also_decides(B)) :- decider(A), decider(B), B < A.

%! the scenario also has points_each({K})
fault(points_each(N), also_points(K)) :- points_each(N), points_each(K), K < N.
