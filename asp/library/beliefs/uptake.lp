% Which of the things that a view is shown or told it takes, and why it disregards the rest.
% Reads:   carries/2, distrusts/2, doubts/2, ignores_statement/2, occurs/2, origin_kind/2, planned_step/1, profile_in/3,
%          receives/5, takes_statement/2, utters/4, word_reaches/3
% Derives: age_limit/4, arrives_at/2, balks/4, disregards/4, overruled_doubt/2, sceptical/3, speaks_in/3, takes/5,
%          told_by/5, vetted/5

%! At step {T}, {V} is told about {F} by {S}, who spoke at step {U}.
told_by(V, F, T, S, U) :- word_reaches(T, V, F), carries(T, U), utters(U, S, F, _).

%! {L} distrusts {S}, who speaks at step {U}.
sceptical(L, U, distrusts(S)) :- distrusts(L, S), utters(U, S, _, _).

%! {L} doubts the statement made at step {U}.
sceptical(L, U, doubts) :- doubts(L, T), carries(T, U).

%! {L} is told about {F} at step {T}, and is sceptical: {Reason}.
balks(L, F, T, Reason) :- told_by(L, F, T, _, U), sceptical(L, U, Reason).

%! {L} is sceptical of what {S} says about {F} at step {T}, so does not think that {S} believes it.
balks((L, S), F, T, Reason) :- told_by((L, S), F, T, S, U), sceptical(L, U, Reason).

%! The agent that {V} ends in is {S}, who is the speaker at step {T}.
speaks_in((V, S), F, T) :- told_by((V, S), F, T, S, _).

%! For {V}, an evidence policy applies to what step {T} says about {F}, which is of the kind {Kind} and from step {O}.
vetted(V, F, T, O, Kind) :-
    profile_in(V, evidence(F), _), receives(V, F, _, O, T), origin_kind(O, Kind), not speaks_in(V, F, T).

%! For {V}, evidence of the kind {Kind} about {F} is not accepted.
balks(V, F, T, wrong_kind(Kind)) :- vetted(V, F, T, _, Kind), not profile_in(V, evidence(F), (Kind, _)).

%! For {V}, evidence of the kind {Kind} about {F} may be {Age} steps old.
age_limit(V, F, Kind, Age) :-
    profile_in(V, evidence(F), (Kind, _)), Age = #max { N : profile_in(V, evidence(F), (Kind, N)) }.

%! Step {T} is no receipt, so what it brings arrives there and then.
arrives_at(T, T) :- occurs(T, _), not occurs(T, ack(_)), not planned_step(T).

%! The receipt at step {T} is for the delivery of {M} at step {U}.
arrives_at(T, U) :- occurs(T, ack(M)), not planned_step(T), U = #min { First : occurs(First, deliver(M)) }.

%! For {V}, evidence about {F} from step {O} is more than {Age} steps old when it arrives at step {U}.
balks(V, F, T, too_old(Age)) :- vetted(V, F, T, O, Kind), age_limit(V, F, Kind, Age), arrives_at(T, U), U - O > Age.

%! {V} disregards what step {T} says about {F}: {Reason}.
disregards(V, F, T, Reason) :- balks(V, F, T, Reason), not overruled_doubt(V, T).

%! By a convention, {V} takes the statement at step {T} whatever its doubts.
overruled_doubt(V, T) :- takes_statement(V, T), carries(T, _).

%! Saying something at step {T} does not change what {S} believes about {F}.
disregards(S, F, T, own_words) :- told_by(S, F, T, S, _).

%! By a convention, {V} ignores the statement made at step {U}.
disregards(V, F, T, convention) :- told_by(V, F, T, _, U), ignores_statement(V, U).

%! By a convention, {V} ignores the delivery or receipt at step {T}.
disregards(V, F, T, convention) :- told_by(V, F, T, _, U), ignores_statement(V, T), T != U.

%! At step {T}, {V} is shown or told that {F} was {Value} at step {O}, and has no reason to disregard it.
takes(V, F, Value, O, step(T)) :- receives(V, F, Value, O, T), not disregards(V, F, T, _).
