% Whose mind each view stands for, and what it has seen. A briefing is an occasion like a step of a story.
% Reads:   at_rest/0, briefed/2, decider/1, distrusts/2, enabled/1, expert/1, perceives/2, points_each/1, speaking/1,
%          tabled/3
% Derives: follows/2, has/2, mind/2, out_of_mind/2, view/1, wary/2, witness/2

%! {A} has the floor, and acts on its own view.
view(A) :- speaking(A).

% Each of twelve experts pictures all the others. A larger panel shares as many pictures, so that a turn costs no more.
#const most_pictures = 132.

%! There are {N} experts, too many for {A} to picture them all, and {B} is not among the next few round the table.
out_of_mind(A, B) :- speaking(A), N = #count { C : expert(C) }, N * (N - 1) > most_pictures, expert(B),
    not decider(_), not points_each(_), most_pictures / N < #count {
        C : expert(C), A < C, C < B; C : expert(C), B < A, A < C; C : expert(C), B < A, C < B }.

%! {A} has the floor, and with theory of mind thinks about {B}.
view((A, B)) :- speaking(A), enabled(tom), expert(B), B != A, not out_of_mind(A, B).

%! No turn is being taken, so {A}'s own view is worked out.
view(A) :- at_rest, expert(A).

%! {A} is an expert whose view is worked out.
mind(A, A) :- view(A), expert(A).

%! The view that {V} has of the expert {B} is worked out, and stands for {B}'s mind.
mind((V, B), B) :- view((V, B)), expert(B).

%! {A} was briefed on {E}.
witness(briefing(E), A) :- briefed(A, E).

%! {V} stands for {A}, who was briefed on {E}, so it matters whether {V} knows of that.
follows(V, briefing(E)) :- mind(V, A), briefed(A, E).

%! {V} knows of the briefing on {E}.
has(V, E) :- perceives(V, briefing(E)).

%! {A} distrusts {B}, and does not think that {B} means what it says.
wary(A, B; (A, B), B) :- distrusts(A, B).

%! Everyone is at the table, and {V} is not wary of {A}, who said {E} in turn {T}.
has(V, E) :- mind(V, _), tabled(T, A, E), not wary(V, A).
