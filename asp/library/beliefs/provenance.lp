% Where each belief that a story leaves comes from.
% Reads:   carries/2, evidence_confidence/2, goes_by/4, located/5, origin_kind/2, reported/2, spies/2, staged_at/3,
%          story_leaves/4, takes/5, takes_part/2, utters/4
% Derives: belief_basis/7, belief_visible_to/3, learnt_at/4, origin_confidence/2, step_source/2

% In per cent.
#const first_hand_confidence = 100.
#const bare_claim_confidence = 50.

%! {V} first took its belief about {F}, which is dated {O}, at step {T}.
learnt_at(V, F, O, T) :-
    reported(V, F), story_leaves(V, F, _, O), not goes_by(V, F, _, _), T = #min { U : takes(V, F, _, O, step(U)) }.

%! What step {T} brings is the word of {S}.
step_source(T, S) :- learnt_at(_, _, _, T), carries(T, U), utters(U, S, _, _).

%! Step {T} carries no statement, so what it brings is seen at first hand.
step_source(T, first_hand) :- learnt_at(_, _, _, T), not carries(T, _).

%! Step {O} is declared to be {Percent} per cent sure.
origin_confidence(O, Percent) :- evidence_confidence(O, Percent).

%! Step {O} is seen at first hand, and has no confidence declared.
origin_confidence(O, first_hand_confidence) :- learnt_at(_, _, O, _), not carries(O, _), not evidence_confidence(O, _).

%! Step {O} is only a statement, and has no confidence declared.
origin_confidence(O, bare_claim_confidence) :- learnt_at(_, _, O, _), carries(O, _), not evidence_confidence(O, _).

%! {V} has its belief about {F} from step {T} ({Source}), on a {Kind} of step {O} that is {Percent} per cent sure.
belief_basis(V, F, T, Source, Kind, O, Percent) :-
    learnt_at(V, F, O, T), step_source(T, Source), origin_kind(O, Kind), origin_confidence(O, Percent).

%! {A} takes part in step {T}, from which {V} has its belief about {F}.
belief_visible_to(V, F, A) :- learnt_at(V, F, _, T), takes_part(T, A).

%! {A} is at {P} at step {T}, from which {V} has its belief about {F}.
belief_visible_to(V, F, A) :-
    learnt_at(V, F, _, T), staged_at(T, Era, P), located(A, Era, P, From, Until), From <= T, T < Until.

%! {A} spies on step {T}, from which {V} has its belief about {F}.
belief_visible_to(V, F, A) :- learnt_at(V, F, _, T), spies(A, T).

%! {S} wrote the message of step {T}, from which {V} has its belief about {F}.
belief_visible_to(V, F, S) :- learnt_at(V, F, _, T), carries(T, U), utters(U, S, _, _).
