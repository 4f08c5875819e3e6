% Remarks about a step that do not fit the event there.
% Reads:   about_notice/2, carries/2, cites_step/2, clock_label/2, doubts/2, evidence_confidence/2, evidence_kind/2,
%          happens/2, misses/2, receives/5, spies/2, unplayed/0, utters/4
% Derives: about_origin/3, fault/2, may_cite/2, speaker_had/3, tracked/2

%! nothing happens at step {T}
fault(Remark, no_event(T)) :- about_notice(Remark, T), not happens(T, _).

%! step {T} is an enter, and who is where is known to all
fault(Remark, on_enter(T)) :- about_notice(Remark, T), happens(T, enter(_, _)).

%! step {T} is a leave, and who is where is known to all
fault(Remark, on_leave(T)) :- about_notice(Remark, T), happens(T, leave(_)).

%! {A} cannot both spy on step {T} and miss it
fault(misses(A, T), also_spies) :- misses(A, T), spies(A, T).

%! no statement is made at step {T}
fault(doubts(L, T), no_statement) :- doubts(L, T), not carries(T, _), not happens(T, act(_)).

%! no tell, announce or send happens at step {T}
fault(cites_step(T, U), no_statement) :- cites_step(T, U), not utters(T, _, _, _), not happens(T, act(_)).

%! a statement cites one step at most, and this one cites step {Other} too
fault(cites_step(T, U), cites_twice(Other)) :- cites_step(T, U), cites_step(T, Other), U > Other.

%! {F} is followed through the story for {S}, who cites evidence about it.
tracked(S, F) :- cites_step(T, _), utters(T, S, F, _).

%! Before step {T}, its speaker had what it says from step {O}, by way of step {Got}.
speaker_had(T, O, Got) :- cites_step(T, _), utters(T, S, F, Value), receives(S, F, Value, O, Got), Got < T.

%! The speaker at step {T} cites the origin, step {O}, or the step at which it learnt it, step {Got}.
may_cite(T, (O; Got)) :- speaker_had(T, O, Got).

%! The speaker at step {T} cites the sending, at step {U}, of a message that it got.
may_cite(T, U) :- speaker_had(T, _, Got), carries(Got, U).

%! {S} had not learnt from step {U} that {F} is {Value}, so it cannot cite it at step {T}
fault(cites_step(T, U), not_held(S, F, Value)) :- cites_step(T, U), utters(T, S, F, Value), not may_cite(T, U),
    not unplayed.

%! The kind {Kind} describes step {T}.
about_origin(evidence_kind(T, Kind), T, kind) :- evidence_kind(T, Kind).

%! The confidence {Percent} describes step {T}.
about_origin(evidence_confidence(T, Percent), T, confidence) :- evidence_confidence(T, Percent).

%! nothing happens at step {T}
fault(Remark, no_event(T)) :- about_origin(Remark, T, _), not happens(T, _).

%! step {T} only passes on step {U}; describe that one
fault(Remark, second_hand(T, U)) :- about_origin(Remark, T, _), cites_step(T, U).

%! step {T} only passes on step {U}; describe that one
fault(Remark, second_hand(T, U)) :- about_origin(Remark, T, _), carries(T, U), T != U.

%! a step has one {Aspect}, and there is also {Other}
fault(Remark, described_twice(Aspect, Other)) :-
    about_origin(Remark, T, Aspect), about_origin(Other, T, Aspect), Remark > Other.

%! a confidence is in per cent, from 0 to 100
fault(evidence_confidence(T, Percent), above_certain) :- evidence_confidence(T, Percent), Percent > 100.

%! step {T} is also labelled {Other}
fault(clock_label(T, Time), labelled_twice(Other)) :- clock_label(T, Time), clock_label(T, Other), Time > Other.
