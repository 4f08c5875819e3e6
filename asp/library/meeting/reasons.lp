% Why the speaker made the point that it did. An aside is shown beside the turn, and is not heard.
% Reads:   counts_on/3, decider/1, heard_of/1, inclines/3, looked_ahead/0, news_for/2, pitch/2, reckoning/1,
%          shared_with/4, short_meeting/0, speaking/1, split_budget/0, story_leaves/4, testimonial/1, untold/4
% Derives: aside/1, audience/1, covers_for/3, hopes_for/2, leaves_to/3, mistaken/3, phrase/1, subject_of/2

%! {D} decides.
audience(D) :- short_meeting, decider(D).

%! Nobody is named to decide, so the panel does.
audience(panel) :- short_meeting, not decider(_).

%! {A} thinks that whoever decides lacks {E}. It pictures {B} as knowing that too, and as making that its own point.
leaves_to(A, E, B) :- shared_with(A, E, B, D), pitch((A, B), D), pitch(A, _), not pitch(A, E).

%! {A} thinks that whoever decides lacks {E}, and has worked out already that {B} will make that its point.
leaves_to(A, E, B) :- shared_with(A, E, B, D), looked_ahead, counts_on(A, B, D), not pitch(A, E).

%! {A} makes {E} its point. It pictures {B} as having that too, but as wrongly thinking that whoever decides knows it.
covers_for(A, E, B) :- shared_with(A, E, B, D), pitch(A, E), not news_for((A, B), D).

%! {A} thinks that the story left {D}, who decides, believing that {F} is {Y}, and not {X}.
mistaken(A, D, E) :- reckoning(A), decider(D), untold(A, E, F, X), not heard_of(F), story_leaves((A, D), F, Y, _), Y != X.

%! {E} is evidence of the case, and goes by its name.
subject_of(E, E) :- news_for(_, E), not testimonial(E).

%! {E} is testimony, and goes by what it says.
subject_of(E, word(F, X)) :- news_for(_, E), E = testimony(_, F, X, _, _).

%! the fact that {F} is {X}
phrase(word(F, X)) :- subject_of(_, word(F, X)).

%! {A} expects whoever decides to lean to {O} alone after its point, {E}.
hopes_for(A, O) :- speaking(A), pitch(A, E), inclines(A, only(E), O), not split_budget,
    #count { P : inclines(A, only(E), P) } = 1.

%! {A} thinks that {D} is unaware of {Subject}, and once told would lean to {O}.
aside(why(1, aims(A, Subject, D, O))) :- hopes_for(A, O), pitch(A, E), subject_of(E, Subject), audience(D).

%! {A} thinks that {D} is unaware of {Subject}.
aside(why(1, informs(A, Subject, D))) :- speaking(A), reckoning(A), pitch(A, E), subject_of(E, Subject),
    not hopes_for(A, _), audience(D).

%! {A} cannot leave that to {B}, who wrongly thinks that {D} knows it.
aside(why(2, covers(A, B, D))) :- covers_for(A, E, B), audience(D), B <= C : covers_for(A, E, C).

%! {A} leaves {Subject} to {B}, who knows that {D} lacks it.
aside(why(3, leaves(A, Subject, B, D))) :- leaves_to(A, E, B), subject_of(E, Subject), audience(D),
    B <= C : leaves_to(A, E, C).

%! the panel
phrase(panel) :- audience(panel).
