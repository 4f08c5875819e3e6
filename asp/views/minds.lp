% Whose mind each view stands for, and what it has seen. Briefings and turns are occasions like any other.
% Reads:   at_rest/0, briefed/2, distrusts/2, enabled/1, expert/1, perceives/2, speaking/1, tabled/3
% Derives: follows/2, has/2, mind/2, view/1, wary/2, witness/2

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

%! {A} was at the table in turn {T}.
witness(turn(T), A) :- tabled(T, _, _), mind(_, A).

%! It matters whether {V} knows of the briefing on {E}.
follows(V, briefing(E)) :- mind(V, A), briefed(A, E).

%! It matters whether {V} heard turn {T}.
follows(V, turn(T)) :- mind(V, _), tabled(T, _, _).

%! {V} has {E} from a briefing.
has(V, E) :- perceives(V, briefing(E)).

%! {A} distrusts {B}, and does not think that {B} means what it says.
wary(A, B; (A, B), B) :- distrusts(A, B).

%! {V} heard {A} say {E} in turn {T}.
has(V, E) :- perceives(V, turn(T)), tabled(T, A, E), not wary(V, A).
