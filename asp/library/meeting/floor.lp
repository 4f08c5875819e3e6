% A short meeting: each expert has so many points, and makes one a turn. A point is anything that it brings up, but for
% a check that it is asked to make. The decider has nobody to convince, and makes none.
% Reads:   author/2, decider/1, expert/1, expert/2, finding/2, flagged/1, item/1, keyed/3, mitigation/2, option/1,
%          pitch/2, point/2, points_each/1, speaking/1, spoke/1, testimonial/1, undercuts/2, unsaid/2
% Derives: candidate/2, dealt_with/1, declined/2, finished/1, free_of_charge/1, last_point/1, move/2, out_of_order/1,
%          point_made/2, points_left/2, rationed/1, short_meeting/0, speculative/1, wording/2

%! Each expert has {N} points in all.
short_meeting :- points_each(N).

%! {E} is a look that {A} took because it was asked to, which takes up no point.
free_of_charge(E) :- short_meeting, testimonial(E), E = testimony(A, _, _, by_check, _).

%! {A} brought up {E}, which took a point.
point_made(A, E) :- short_meeting, author(A, E), expert(A), not free_of_charge(E).

%! {A} does not decide, and has made {K} of its {N} points.
points_left(A, N - K) :- points_each(N), expert(A), not decider(A), K = #count { E : point_made(A, E) }, K < N.

%! {A} has had a turn, and has no points left.
finished(A) :- short_meeting, spoke(A), not points_left(A, _).

%! The speaker has {E} to say, which would take a point.
rationed(E) :- short_meeting, speaking(A), unsaid(A, E), not free_of_charge(E).

%! {A} has chosen {E} as the point of this turn.
candidate(E, Key) :- speaking(A), pitch(A, E), keyed(A, E, Key).

%! {A} is making its last point.
last_point(A) :- speaking(A), points_left(A, 1), pitch(A, E), point(E, _).

%! {A} is making its last point, so it has nothing to add.
move(A, pass) :- last_point(A).

%! {E} answers or undercuts something, and its holder may not get the floor again once that is said.
speculative(E) :- short_meeting, item(E), #count { 1 : mitigation(E, _); 1 : undercuts(E, _) } > 0.

%! {F} asks for more talk on {O}, and nobody has points to spare for that.
out_of_order(F) :- short_meeting, finding(F, _), F = (one_sided(O); unexamined(O); unaddressed_risk(_, O)).

%! Nobody has points to spare for a reply to {F}. A flaw that it finds still counts against the claim.
dealt_with(F) :- short_meeting, flagged(F).

%! {A} has no points to spare for saying something of {O} in {Area} only because nobody has.
declined(A, about(O, Area)) :- short_meeting, expert(A, Area), option(O).

%! That was my last point.
wording(pass, 1) :- last_point(A).

%! I will listen, and then decide.
wording(pass, 2) :- short_meeting, speaking(D), decider(D), not spoke(D).

%! I have no points left to settle that.
wording(cannot_answer(Q), 1) :- speaking(A), short_meeting, move(A, cannot_answer(Q)), not points_left(A, _),
    not decider(A), #false : Q = look_again(_).
