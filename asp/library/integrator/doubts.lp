% Doubt about a warning is not an all-clear. Suppose that the claims which fell only to doubt were true: if that would
% bar an option in front, the panel needs fresh evidence, and without it the gap stays open.
% Reads:   accepted/1, adopted/2, all_heard/0, argument/1, attacks/2, author/2, barred/3, carries/2, declined/2,
%          defeated/1, disagrees/3, disputed_fact/2, in_front/2, logged/3, may_check/2, outranked_news/2, says/3,
%          stands_on/2, tabled/1
% Derives: addressed/2, barred_by_disputes/1, casts_doubt/2, could_settle/2, crucial/2, doubted/1, gap/1, goes_by/4,
%          hangs_over/2, implicated/2, in_question/1, official/1, sets_aside/3, superseded_on/2, supposed/2, trusts/2

%! The Critic has flagged {F}, which casts doubt on {C} and does not show it to be wrong.
casts_doubt(flaw(F), C) :- attacks(flaw(F), C).

%! {X} beats {C} only as hearsay, and {C} passes on what somebody saw later, at step {D}.
casts_doubt(X, C) :- outranked_news(C, X), C = testimony(_, _, _, heard(_), D), not carries(D, _),
    X = testimony(_, _, _, by_sight, _).

% As with disputes, nothing is supposed while firmness is worked out.
%! {C} gives a fact and is defeated, but only by what casts doubt on it.
doubted(C) :- tabled(C), says(C, _, _), defeated(C), not adopted(_, _), casts_doubt(X, C) : attacks(X, C), accepted(X).

%! {E} stands, and gives a value of {F} in place of the doubted {C}.
superseded_on(C, F) :- doubted(C), says(C, F, _), stands_on(E, F), not casts_doubt(E, C).

%! {C} is doubted, so suppose that it is true, alone or with all others that are.
trusts((trusting(C); trusting_all), C) :- doubted(C).

%! {C} is doubted, so suppose that it is true along with all others but {D}.
trusts(trusting_all_but(D), C) :- doubted(C), doubted(D), C != D.

%! The fact {D} is contested and could complete what the doubted claims say, so suppose it along with them.
supposed(trusting_all, D) :- doubted(_), disputed_fact(D, _).

%! So it is with all doubted claims but {C}.
supposed(trusting_all_but(C), D) :- trusts(trusting_all_but(C), _), supposed(trusting_all, D).

%! The supposition {X} is weighed as the panel's view is.
official(supposing(X)) :- trusts(X, _).

%! {X} trusts {C}, which says that {F} is {Value}, and nothing sound has replaced that.
goes_by(supposing(X), F, Value, C) :- trusts(X, C), says(C, F, Value), not superseded_on(C, F).

%! {X} trusts {C} on {F}, in place of {E}.
sets_aside(supposing(X), E, F) :- trusts(X, C), says(C, F, _), not superseded_on(C, F), stands_on(E, F).

%! {O} is in front, and under {X} it would be barred.
hangs_over(X, O) :- trusts(X, _), in_front(panel, O), barred(supposing(X), O, _).

%! It takes several doubts to bar {O}, or a doubt and a dispute, and {C} is in doubt.
implicated(C, O) :- hangs_over(trusting_all, O), not hangs_over(trusting(_), O), doubted(C), says(C, F, _),
    not superseded_on(C, F), not barred_by_disputes(O).

%! {O} would be barred by contested facts alone, which are open as disputes.
barred_by_disputes(O) :- hangs_over(trusting_all, O), barred(supposing((only(_); best_for(_))), O, _).

%! Without {C}, the other doubts do not bar {O}.
crucial(C, O) :- implicated(C, O), not hangs_over(trusting_all_but(C), O).

%! {C} is in doubt, but if it is right {O} could be out. Is there fresh evidence?
gap(unconfirmed(C, O)) :- all_heard, hangs_over(trusting(C), O).

%! {C} is in doubt, but if it is right {O} could be out. Is there fresh evidence?
gap(unconfirmed(C, O)) :- all_heard, implicated(C, O), crucial(C, O) : crucial(_, O).

%! The doubted claim {C} is {A}'s.
addressed(unconfirmed(C, O), A) :- gap(unconfirmed(C, O)), author(A, C).

%! {E} and {D} have both been said, and differ on {F}.
in_question(F) :- disagrees(E, D, F), argument(E), argument(D).

%! {C} gives a value of {F}, and is doubted.
in_question(F) :- doubted(C), says(C, F, _), not superseded_on(C, F).

%! {F} is in question, and {B} could check it, which nobody has done and {B} has not declined to do.
could_settle(B, F) :- in_question(F), may_check(B, F), not logged(_, _, recheck(F, _)),
    not declined(B, look_again(F)).

%! {F} is in question. Can somebody look again?
gap(unchecked(F)) :- all_heard, could_settle(_, F).

%! {B} could check {F}.
addressed(unchecked(F), B) :- gap(unchecked(F)), could_settle(B, F).
