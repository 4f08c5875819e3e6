% Whose mind each view stands for, and what it has seen. Briefings and statements are occasions like any other.
% Reads:   at_rest/0, briefed/2, enabled/1, expert/1, perceives/2, speaking/1, tabled/1
% Derives: follows/2, has/2, mind/2, view/1, witness/2

%! {A} has the floor, and acts on its own view.
view(A) :- speaking(A).

%! {A} has the floor, and thinks about {B}.
view((A, B)) :- speaking(A), enabled(tom), expert(B), B != A.

%! No turn is being taken, so {A}'s own view is worked out.
view(A) :- at_rest, expert(A).

%! {A} is its own mind.
mind(A, A) :- view(A), expert(A).

%! The view that {V} has of {B} stands for {B}'s mind.
mind((V, B), B) :- view((V, B)), expert(B).

%! {A} was briefed on {E}.
witness(briefing(E), A) :- briefed(A, E).

%! {A} was at the table when {E} was said.
witness(statement(E), A) :- tabled(E), mind(_, A).

%! It matters whether {V} knows of the briefing on {E}.
follows(V, briefing(E)) :- mind(V, A), briefed(A, E).

%! It matters whether {V} heard {E}.
follows(V, statement(E)) :- mind(V, _), tabled(E).

%! {V} has {E} from a briefing or from the discussion.
has(V, E) :- perceives(V, (briefing(E); statement(E))).
