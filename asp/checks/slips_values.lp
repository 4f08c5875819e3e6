% Slips in what is stated to no purpose, and in the spelling of a value or a place.
% A suspect is a slip only if it is spelt almost as something that may be meant; the engine measures that.
% Reads:   approval_fluent/1, conflicts/2, defends/2, fluent_heeded/1, fluent_name/2, fluent_read/3, fluent_stated/3,
%          happens/2, on_show/2, open_term/1, option/1, reads_fluent/2, rests_on/2, says/3, setting/1, spelt_alike/3,
%          stated_value/2, undercuts/2
% Derives: fluent_unread/3, may_be_meant/2, slip/3, suspect/3, suspected/2, worth_stating/1

%! {W} makes {Name} a suspect of the kind {Kind}.
suspected(Kind, Name) :- suspect(W, Name, Kind).

%! {W} states {F}, called {Name}, and nothing reads it.
fluent_unread(W, F, Name) :- fluent_stated(W, F, _), not fluent_heeded(F), fluent_name(F, Name), not approval_fluent(F).

%! Two pieces of evidence disagree on {F}, which matters whether or not it is read.
worth_stating(F) :- says(E, F, X), says(D, F, Y), X != Y.

%! {E} says {F}, and is a premise, a defence or an objection.
worth_stating(F) :- says(E, F, _),
    #count { 1 : rests_on(_, E); 1 : defends(E, _); 1 : undercuts(E, _); 1 : conflicts(E, _); 1 : conflicts(_, E) } > 0.

%! The scenario names rules of its own, which may read {F}.
worth_stating(F) :- stated_value(F, _), setting(rules(_)).

%! no rule or requirement reads {Name}, so it has no bearing on the decision
slip(W, Name, unread_fluent) :- fluent_unread(W, F, Name), not worth_stating(F), option(_).

%! A story may state {Name} and not ask about it.
suspect(W, Name, unread_fluent) :- fluent_unread(W, _, Name).

%! nothing reads {Name}, which is spelt almost as the fluent {Meant}
slip(W, Name, fluent_like(Meant)) :- suspect(W, Name, unread_fluent), spelt_alike(unread_fluent, Name, Meant),
    fluent_unread(W, F, Name), worth_stating(F) : option(_).

%! {Name} is stated and read, so it may be what an unread fluent was meant to be.
may_be_meant(unread_fluent, Name) :- fluent_unread(_, _, _), fluent_heeded(F), fluent_name(F, Name).

%! {W} reads whether {P} is {X}, and nothing ever has that value.
suspect(W, X, value_of(P)) :- fluent_read(W, P, X), not open_term(X), X != _any, not stated_value(_, X).

%! A value is read for {P} and never stated, and {Y} is stated for it.
may_be_meant(value_of(P), Y) :- suspect(_, _, value_of(P)), reads_fluent(P, F), stated_value(F, Y).

%! the value {X} is read here and never stated, though {Meant} is
slip(W, X, value_like(Meant)) :- suspect(W, X, value_of(P)), spelt_alike(value_of(P), X, Meant).

%! {W} gives {F} the value {X}, and nothing reads that value.
suspect(W, X, stated_for(P)) :- fluent_stated(W, F, X), reads_fluent(P, F), not fluent_read(_, _, X), option(_).

%! {Y} is read as a value of {P}, and stated, so it may be what another value was meant to be.
may_be_meant(stated_for(P), Y) :- suspect(_, _, stated_for(P)), fluent_read(_, P, Y), stated_value(_, Y).

%! nothing reads the value {X}, which is spelt almost as {Meant}
slip(W, X, stated_like(Meant)) :- suspect(W, X, stated_for(P)), spelt_alike(stated_for(P), X, Meant).

%! An agent enters {Place}.
may_be_meant(place, Place) :- happens(_, enter(_, Place)).

%! Something changes at {Place} at step {T}, and nobody ever goes there.
suspect(happens(T, change(F, X, Place)), Place, place) :-
    happens(T, change(F, X, Place)), not may_be_meant(place, Place).

%! {F} is on show at {Place}, and nobody ever goes there.
suspect(on_show(F, Place), Place, place) :- on_show(F, Place), not may_be_meant(place, Place).

%! nobody ever enters {Place}, which is spelt almost as the place {Meant}
slip(W, Place, place_like(Meant)) :- suspect(W, Place, place), spelt_alike(place, Place, Meant).

%! Something changes at {Place}, or is on show there.
may_be_meant(scene, Place) :- happens(_, change(_, _, Place)).

%! {F} is on show at {Place}.
may_be_meant(scene, Place) :- on_show(F, Place).

%! {A} enters {Place} at step {T}, in a case with options, and nothing is ever to be seen there.
suspect(happens(T, enter(A, Place)), Place, scene) :- happens(T, enter(A, Place)), not may_be_meant(scene, Place),
    option(_).

%! nothing is ever to be seen at {Place}, which is spelt almost as the place {Meant}
slip(W, Place, scene_like(Meant)) :- suspect(W, Place, scene), spelt_alike(scene, Place, Meant).

%! nothing is ever to be seen at {Place}, and nobody ever enters {Meant}, where something is
slip(W, Place, wrong_place(Meant)) :- suspect(W, Place, scene), suspect(_, Meant, place),
    not spelt_alike(scene, Place, _), #count { T : happens(T, enter(_, Place)) } = 1.
