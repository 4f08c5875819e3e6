% How an expert gives testimony, and whom it aims it at.
% Reads:   argument/1, author/2, believes/3, defeated/1, disagrees/3, expert/1, has_answer/3, mind/2, move/2, peer_in/2,
%          says/3, story_leaves/4, stronger/2, tabled/1, testimonial/1, unsaid/2, witnessed/2
% Derives: correcting/3, hastened/3, heard_of/1, mistaken/3, untold/4, urge/4, wording/2

%! {V} has yet to give {E}, its word on {F} from the story.
untold(V, E, F, X) :- unsaid(V, E), witnessed(V, E), says(E, F, X).

%! {E} has been said, and gives a value of {F}.
heard_of(F) :- tabled(E), says(E, F, _).

%! {C} has claimed {D}, which is not defeated, differs from {V}'s testimony {E} on {F}, and is not the stronger.
mistaken(V, C, E) :- untold(V, E, F, _), disagrees(E, D, F), author(C, D), argument(D), not defeated(D),
    not stronger(D, E), expert(C), not mind(V, C).

%! Nobody has spoken of {F}. {V} believes that it is {X}, and thinks that the story left {C} believing {Y}.
mistaken(V, C, E) :- untold(V, E, F, X), peer_in(V, C), not heard_of(F), story_leaves((V, C), F, Y, _), Y != X.

%! {V} thinks {C} mistaken on {F}, before any other peer, and would say that it is {X}.
urge(V, E, correct(C, F, X), rank_reply) :- untold(V, E, F, X), mistaken(V, C, E), C <= B : mistaken(V, B, E).

%! {V} thinks nobody mistaken on {F}, and would testify that it is {X}.
urge(V, E, testify(F, X), rank_claim) :- untold(V, E, F, X), not mistaken(V, _, E).

%! {V} has looked at {F} again, and has yet to say that it is {X}.
urge(V, E, recheck(F, X), rank_answer) :- unsaid(V, E), E = testimony(_, F, X, by_check, _).

%! The testimony {E} answers {Q}, which {V} has been asked.
hastened(V, E, rank_answer) :- has_answer(V, E, Q), testimonial(E).

%! I saw at when({D}) that {F} was {X}.
wording(testify(F, X), seen(D)) :- move(A, testify(F, X)), witnessed(A, testimony(A, F, X, by_sight, D)).

%! I heard from {S} that {F} was {X}, as of when({D}).
wording(testify(F, X), heard(S, D)) :- move(A, testify(F, X)), witnessed(A, testimony(A, F, X, heard(S), D)).

%! {A} corrects {B} with {E}, and thinks that {B} has it that {F} is {Y}.
correcting(B, Y, E) :- move(A, correct(B, F, X)), untold(A, E, F, X), believes((A, B), F, Y), Y != X.

%! {A} corrects {B}, who has claimed {D}, which says that {F} is {Y}.
correcting(B, Y, E) :- move(A, correct(B, F, X)), untold(A, E, F, X), author(B, D), says(D, F, Y), Y != X.

%! {B} may still think that {F} is {Y}, but I saw at when({D}) that it was {X}.
wording(correct(B, F, X), seen(Y, D)) :- correcting(B, Y, testimony(_, F, X, by_sight, D)).

%! {B} may still think that {F} is {Y}, but I heard from {S} that it was {X}, as of when({D}).
wording(correct(B, F, X), heard(Y, S, D)) :- correcting(B, Y, testimony(_, F, X, heard(S), D)).

%! I take back that {F} is {X}. content({E})
wording(revise(testimony(A, F, X, Source, D), E), plainly) :- move(A, revise(testimony(A, F, X, Source, D), E)).
