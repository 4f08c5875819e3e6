% Who reckons with whom in a short meeting. At depth 2 the speaker first works out the point of each peer who is still to
% speak. The engine hands those back as saying(A, predict(B, What)), and only then does the speaker choose its own: to do
% both in one grounding would make the program unstratified. With looked_ahead, the peers' points are not worked out again.
% Reads:   decider/1, depth_asked/1, enabled/1, expert/1, looked_ahead/0, news_for/2, pitch/2, points_left/2, saying/2,
%          short_meeting/0, speaking/1, testimonial/1, turn_of/2, unsaid/2, untold/4
% Derives: awaits/2, choosing/1, counts_on/3, first_look/0, first_turn/2, left_to_peer/2, move/2, reckoning/1,
%          shared_with/4

%! {A} has the floor and a point to make, and thinks about others.
reckoning(A) :- speaking(A), points_left(A, _), enabled(tom).

%! {B} first had the floor in turn {T}, or has not had it yet.
first_turn(B, T) :- short_meeting, expert(B), T = #min { U : turn_of(B, U) }.

%! {A} reasons two deep, and {B} first spoke after {A}, if at all, and has had no more turns. So {B} can never leave to
%! {A} what {A} leaves to {B}.
awaits(A, B) :- speaking(A), depth_asked(N), N > 1, first_turn(A, T), first_turn(B, U), T <= U, B != A, not decider(B),
    #sum { 1, X : turn_of(A, X); -1, X : turn_of(B, X) } >= 0.

%! {A} awaits {B}, and each has a point left.
reckoning((A, B)) :- awaits(A, B), points_left(A, _), points_left(B, _).

%! {A} pictures {B} as having something to tell the decider, and has not yet been handed back what that will be.
first_look :- reckoning((A, B)), news_for((A, B), _), not saying(A, predict(_, _)).

%! {A} has the floor, and has no peer's point to work out first.
choosing(A) :- reckoning(A), speaking(A), not first_look.

%! {A} pictures {B} choosing a point.
choosing((A, B)) :- reckoning((A, B)), not looked_ahead.

%! In {A}'s picture of {B}, the point is the evidence {E}.
move(A, predict(B, takes_up(E))) :- speaking(A), pitch((A, B), E), not testimonial(E).

%! In {A}'s picture of {B}, the point is its word on {F}.
move(A, predict(B, takes_up(F))) :- speaking(A), pitch((A, B), testimony(B, F, _, _, _)).

%! {A} has worked out this prediction already.
move(A, predict(B, What)) :- looked_ahead, saying(A, predict(B, What)).

%! {A} has worked out that {B} will say {E}.
counts_on(A, B, E) :- saying(A, predict(B, takes_up(E))), news_for((A, B), E).

%! {A} has worked out that {B} will speak of {F}, on which it pictures {B} as having {E}.
counts_on(A, B, E) :- saying(A, predict(B, takes_up(F))), news_for((A, B), E), E = testimony(B, F, _, _, _).

%! {A} has {E}, and pictures {B} as having it too.
shared_with(A, E, B, E) :- reckoning((A, B)), news_for(A, E), unsaid((A, B), E).

%! {A} could testify that {F} is {X}, and pictures {B} as able to.
shared_with(A, E, B, D) :- reckoning((A, B)), news_for(A, E), untold(A, E, F, X), untold((A, B), D, F, X).

%! {A} counts on {B} to say {E}, or the same in its own words.
left_to_peer(A, E) :- shared_with(A, E, B, D), counts_on(A, B, D).
