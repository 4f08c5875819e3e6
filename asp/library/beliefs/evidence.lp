% What each view is shown or told. O is the origin: the step of the observation or bare claim that it all goes back to.
% Reads:   carries/2, cites_step/2, displays/2, evidence_kind/2, has_conventions/0, occurs/2, sets_value/3,
%          step_concerns/2, step_era/2, step_reaches/2, takes_statement/2, tracked/2, utters/4, value_in_era/5
% Derives: dates_from/2, origin_kind/2, receives/5, view_follows/2, view_hears/2, word_reaches/3

%! The statement at step {T} cites nothing, so it is dated by its own step.
dates_from(T, T) :- utters(T, _, _, _), not cites_step(T, _).

%! The statement at step {T} cites what was seen at step {O}.
dates_from(T, O) :- cites_step(T, O), occurs(O, _), not carries(O, _).

%! The statement at step {T} passes on the one at step {U}, which dates from step {O}.
dates_from(T, O) :- cites_step(T, Cited), carries(Cited, U), dates_from(U, O).

%! At step {T}, {V} sees {F} become {Value}.
receives(V, F, Value, T, T) :- tracked(V, F), sets_value(T, F, Value), step_reaches(T, V).

%! At step {T}, {V} sees that {F} is {Value}.
receives(V, F, Value, T, T) :-
    tracked(V, F), displays(T, F), step_reaches(T, V),
    step_era(T, Era), value_in_era(F, Era, Value, From, Until), From <= T, T < Until.

%! The statement about {F} at step {T} reaches {V}.
word_reaches(T, V, F) :- tracked(V, F), step_reaches(T, V), step_concerns(T, F), carries(T, _).

%! By a convention, the statement about {F} at step {T} reaches {V}.
word_reaches(T, V, F) :- tracked(V, F), takes_statement(V, T), step_concerns(T, F), carries(T, _).

%! At step {T}, {V} hears that {F} is {Value}, as of step {O}.
receives(V, F, Value, O, T) :- word_reaches(T, V, F), carries(T, U), utters(U, _, F, Value), dates_from(U, O).

%! {V} is being worked out for {F}, which the statement at step {T} is about.
view_follows(V, T) :- has_conventions, tracked(V, F), step_concerns(T, F), carries(T, _).

%! {V} hears the statement at step {T}.
view_hears(V, T) :- view_follows(V, T), step_reaches(T, V).

%! Step {O} is declared to be evidence of the kind {Kind}.
origin_kind(O, Kind) :- evidence_kind(O, Kind).

%! Step {O} is a reading in private, and is not declared to be anything but a measurement.
origin_kind(O, measurement) :- receives(_, _, _, O, _), occurs(O, observe(_, _)), not evidence_kind(O, _).

%! Step {O} is a statement, and is not declared to be anything but a bare claim.
origin_kind(O, claim) :- receives(_, _, _, O, _), carries(O, O), not evidence_kind(O, _).

%! Step {O} is neither a statement nor a reading, and is not declared to be anything but a sighting.
origin_kind(O, sighting) :-
    receives(_, _, _, O, _), not carries(O, _), not occurs(O, observe(_, _)), not evidence_kind(O, _).
