% What a mind makes of its peers. reasons_at(V, N): the policy of depth N runs in V, and gives its peers that of N - 1.
% Those briefed together know of each other, so nested views differ only in the story, and only that is worked out.
% Reads:   at_home/2, briefed/2, citable/2, depth_asked/1, expert/1, expert/2, heard_of/1, mind/2, out_of_mind/2,
%          relevant/2, says/3, short_meeting/0, speaking/1, spoke/1, story_fluent/1, story_leaves/4, tabled/1,
%          testified/4, testimonial/1, unsaid/2, untold/4, urge/4
% Derives: hastened/3, lacks/3, leaves/4, novelty/3, peer_in/2, reasons_at/2, simulated/1, taken_as_read/1, tracked/2,
%          wrongly_shared/4

%! {A} has the floor, and predictions nest {N} deep. A short meeting has predictions of its own.
reasons_at(A, N) :- speaking(A), depth_asked(N), not short_meeting.

%! {A} has the floor at depth {N}, and gives its peer {B} one level less.
reasons_at((A, B), N - 1) :- speaking(A), depth_asked(N), expert(B), B != A, not short_meeting,
    not out_of_mind(A, B).

%! {A} has the floor, so the policy runs in its own view.
simulated(A) :- speaking(A).

%! The policy runs for {V}, at depth {N}.
simulated(V) :- reasons_at(V, N).

%! {V} stands for {A} at a depth that thinks about peers, and {B} is one.
peer_in(V, B) :- reasons_at(V, N), N > 0, mind(V, A), expert(B), B != A.

%! {V} thinks about {B}, and nobody has testified to {F}, so what {B} believes of it is followed.
tracked((V, B), F) :- peer_in(V, B), story_fluent(F), not testified(_, _, F, _).

%! {V} has yet to say {E}, on which {B} was not briefed and which {B} has not heard.
lacks(V, B, E) :- citable(V, E), peer_in(V, B), not briefed(B, E), not tabled(E).

%! {V} has yet to testify that {F} is {X}, and does not think that the story left {B} believing it.
lacks(V, B, E) :- unsaid(V, E), testimonial(E), says(E, F, X), peer_in(V, B), not story_leaves((V, B), F, X, _).

%! {V} has yet to say {E}, and thinks that {N} peers lack it.
novelty(V, E, N) :- simulated(V), unsaid(V, E), N = #count { B : lacks(V, B, E) }.

%! In its first turn, {V} leaves {E} to {B}, who owns {Area}, has it too, and has yet to speak.
leaves(V, E, B, Area) :- peer_in(V, B), mind(V, A), not spoke(A), not spoke(B), urge(V, E, _, rank_claim),
    not at_home(V, E), not hastened(V, E, _), briefed(B, E), relevant(E, about(_, Area)), expert(B, Area).

%! {V} reasons two deep about {B}, and nobody has testified to {F}, so what {B} thinks that {C} believes is followed.
tracked(((V, B), C), F) :- reasons_at(V, N), N > 1, peer_in(V, B), peer_in(V, C), B != C, story_fluent(F),
    not testified(_, _, F, _).

%! {V} thinks that {B} knows {F} to be {X} and takes {C} to know it too, which {C} does not.
wrongly_shared(V, E, B, C) :- reasons_at(V, N), N > 1, untold(V, E, F, X), not heard_of(F), lacks(V, C, E),
    peer_in(V, B), story_leaves((V, B), F, X, _), story_leaves(((V, B), C), F, X, _).

%! {V} expects {B} to keep quiet about {E}, wrongly taking it for common ground.
hastened(V, E, rank_cover) :- wrongly_shared(V, E, B, _).

%! {A} pictures {B} as thinking that nobody lacks {E}, and so as saying its own news first. Unsaid, {E} counts nothing.
taken_as_read(E) :- speaking(A), citable(A, E), peer_in((A, B), _), novelty((A, B), E, 0).
