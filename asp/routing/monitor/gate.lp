% What a gate objects to. It judges the moments that the proposed call brings, and objects if any answer set does.
% The property's own rules give found/2, and carry uses/2 and foils/2 up from the call to what follows from it.
% Reads:   at/2, cannot_compute/2, ends/1, found/2, judged/1, needs/2, of_call/2, proposed/1, stuck/2
% Derives: cannot_judge/1, needs_proofs/0, objection/1, reads_proposed/0, uses/2

%! {Fact} is about the proposed call {C}, and is in force at moment {M}.
uses(M, Fact) :- proposed(C), of_call(C, Fact), judged(M).

%! Moment {M} follows the turn of the proposed call, which carries {S}.
uses(M, signalled(S)) :- ends(M), at(M, signalled(S)).

%! {Instance} is found at moment {M}, and has a proof that uses the proposed call.
objection(Instance) :- judged(M), found(M, Instance), uses(M, Instance).

%! {Instance} is found at moment {M}, and was not before the proposed call.
objection(Instance) :- judged(M), found(M, Instance), not found(M - 1, Instance).

%! A rule reads the proposed call, and at moment {M} the rules also read {Part}, which is not on record.
cannot_judge(Part) :- reads_proposed, judged(M), needs(M, Part).

%! A rule reads the proposed call, and at moment {M} a rule meets {Values}, with which it cannot reckon.
cannot_judge(Values) :- reads_proposed, judged(M), cannot_compute(M, Values).

%! The rules read the arguments of the proposed call {C}, which cannot be taken apart.
cannot_judge(call_arg(C)) :- proposed(C), needs(_, call_arg(C)).

%! The rules read {Key} of the proposed call {C} as one value, and it is a list or an object.
cannot_judge(nested(Key, call_arg(C))) :- proposed(C), needs(_, nested(Key, call_arg(C))).

%! The proposed call is signalled, which a rule may read.
reads_proposed :- uses(_, signalled(_)).

%! A variable leaves its range, so what comes after cannot be followed.
cannot_judge(Fault) :- stuck(_, Fault).

%! A breach at moment {M} is an old one, so it matters whether the proposed call has a part in it.
needs_proofs :- judged(M), found(M, Instance), found(M - 1, Instance).

%! Something is not known at moment {M}, so it matters whether any rule reads the proposed call.
needs_proofs :- judged(M), 1 <= { needs(M, _); cannot_compute(M, _) }.
