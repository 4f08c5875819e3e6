% Looking at something in others' sight: the looker learns the value, and the onlookers only that the looker knows it.
% Reads:   answers_as/2, believes/3, evidence_kind/2, latest_date/3, located/5, occurs/2, profile_in/3, reads_whether/0,
%          reported/2, step_era/2, step_reaches/2, tracked/2, value_in_era/5
% Derives: knows_unseen/2, knows_whether/2, looks/4, looks_in/4, origin_kind/2, receives/5, seen_looking/3,
%          staged_at/3, step_concerns/2, takes_part/2, whether_matters/0

%! At step {T}, in era {Era}, {A} looks at {F}.
looks_in(T, Era, A, F) :- occurs(T, look(A, F)), step_era(T, Era).

%! At step {T}, {A} looks at {F}, which has been {Value} since step {From}.
looks(T, A, F, Value) :- looks_in(T, Era, A, F), value_in_era(F, Era, Value, From, Until), From <= T, T < Until.

%! Step {T} is {A}'s look at {F}.
step_concerns(T, F) :- occurs(T, look(A, F)).

%! {A} is the one who looks at step {T}.
takes_part(T, A) :- occurs(T, look(A, _)).

%! Step {T} is a look by {A}, who is at {P}.
staged_at(T, Era, P) :- looks_in(T, Era, A, _), located(A, Era, P, From, Until), From <= T, T < Until.

%! At step {T}, {A} looks attentively, and sees that {F} is {Value}.
receives(A, F, Value, T, T) :- tracked(A, F), looks(T, A, F, Value), step_reaches(T, A).

%! Step {T} is a look, and is not declared to be anything but a sighting.
origin_kind(T, sighting) :- looks(T, _, _, _), not evidence_kind(T, _).

%! {V} sees {A} look at {F} at step {T}, and knows of no policy by which {A} refuses a {Kind}.
seen_looking((V, A), F, T) :-
    tracked((V, A), F), looks(T, A, F, _), step_reaches(T, (V, A)), origin_kind(T, Kind),
    profile_in((V, A), evidence(F), (Kind, _)) : profile_in((V, A), evidence(F), _).

%! The latest that {V} has on {F} is the look at step {T}, whose result it has not learnt.
knows_unseen(V, F) :- reported(V, F), latest_date(V, F, T), seen_looking(V, F, T), not believes(V, F, _).

%! {W} answers as {V}, whose agent was last seen looking at {F}.
knows_whether(W, F) :- answers_as(W, V), knows_unseen(V, F).

%! For {W}, {F} is {Value}.
knows_whether(W, F) :- whether_matters, believes(W, F, Value).

%! Somebody looks at something in the story.
whether_matters :- occurs(_, look(_, _)).

%! A rule of the scenario reads who knows whether.
whether_matters :- reads_whether.
