% The ways in which a recorded run may have gone: each answer set is one. What the record leaves open may be supposed.
% C is a call, T a turn, and M a moment at which a property is judged.
% Reads:   calls_by/2, left_open/1, made_in/2, speaker/2
% Derives: a_value/2, of_call/2, so_far/2, supposed/1, takes/2

%! The record leaves {Guess} open, so it may be supposed.
{ supposed(Guess) } :- left_open(Guess).

%! Turn {T} is not supposed to be by another than {A}, whom the record gives.
takes(T, A) :- speaker(T, A), not supposed(speaker(T, _)).

%! Turn {T} names no speaker, and is supposed to be by {A}.
takes(T, A) :- supposed(speaker(T, A)).

%! Turn {T} has one speaker, and so not both {A} and {B}.
:- supposed(speaker(T, A)), supposed(speaker(T, B)), A < B.

%! Call {C} is made in turn {T}, which {A} takes.
of_call(C, call_by(C, A)) :- made_in(C, T), takes(T, A).

%! Call {C} has no outcome on record, and is supposed to have failed.
of_call(C, call_failed(C)) :- supposed(failed(C)).

%! {Fact} is about call {C}, which is among the {N} calls that are made by moment {M}.
so_far(M, Fact) :- calls_by(M, N), of_call(C, Fact), C <= N.

%! {V} is in the arguments or the result of a call that is made by moment {M}.
a_value(M, V) :- so_far(M, (call_arg(_, _, V); call_result(_, _, V))).
