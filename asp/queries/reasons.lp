% Why a view ignores something, or cannot act, as a clause that other queries' sentences end in.
% Reads:   disregards/4, hindered/3, own_profile/3
% Derives: clause/1

%! it distrusts {S}
clause(distrusts(S)) :- disregards(_, _, _, distrusts(S)).

%! it doubts the statement
clause(doubts) :- disregards(_, _, _, doubts).

%! it does not accept that kind of evidence ({Kind})
clause(wrong_kind(Kind)) :- disregards(_, _, _, wrong_kind(Kind)).

%! the evidence is more than {Age} steps old
clause(too_old(Age)) :- disregards(_, _, _, too_old(Age)).

%! a convention of the scenario says so
clause(convention) :- disregards(_, _, _, convention).

%! it is not capable of that
clause(incapable) :- hindered(_, _, incapable).

%! {A} has not approved {Thing}
clause(gate(approved(A, Thing))) :- hindered(_, _, gate(approved(A, Thing))).

%! {A} has not observed {F}
clause(gate(observed(A, F))) :- hindered(_, _, gate(observed(A, F))).

%! {A} has not observed that {F} is {Value}
clause(gate(observed(A, F, Value))) :- hindered(_, _, gate(observed(A, F, Value))).

%! accepted evidence for {F}
clause(evidence(F)) :- own_profile(_, evidence(F), _).
