% A prediction that missed, judged by the peer's first turn after it.
% Reads:   at_rest/0, changed_side/2, first_said/2, logged/3, overtaken/4, predicted/5, relevant/2, reviewing/0, says/3,
%          tabled/3, took_side/3, turn_of/2
% Derives: addressed/2, finding/2, missed/4, next_turn/3, scrutinising/0, stood/3, taken_up/2, tested/4, unmet/4

%! The Critic is looking at the record.
scrutinising :- reviewing.

%! No turn is being taken, so the whole record is judged.
scrutinising :- at_rest.

%! {B} has the floor in turn {U}, straight after the turn before.
next_turn(B, U - 1, U) :- scrutinising, predicted(_, _, B, _, _), turn_of(B, U).

%! {B}'s next turn is {U}, as it did not have the floor in turn {T}.
next_turn(B, T - 1, U) :- next_turn(B, T, U), T > 1, not turn_of(B, T).

%! {B}'s turn {U} is the test of what {A} predicted in turn {T}.
tested(A, B, U, What) :- predicted(T, A, B, _, What), next_turn(B, T, U).

%! In turn {U}, {B} spoke for {O}.
stood(B, U, O) :- scrutinising, took_side(U, B, O).

%! In turn {U}, {B} kept to {O}.
stood(B, U, O) :- stood(B, T, O), next_turn(B, T, U), not changed_side(U, B).

%! {A} expected {B} to favour {P}, and in turn {U} it stood for {O}.
unmet(A, B, U, favours(P)) :- tested(A, B, U, favours(P)), stood(B, U, O), O != P.

%! {A} expected news of {B}, and it tabled nothing in turn {U}.
unmet(A, B, U, news) :- tested(A, B, U, news), not tabled(U, B, _).

%! {A} expected {B} to pass, and in turn {U} it did not.
unmet(A, B, U, nothing) :- tested(A, B, U, nothing), not logged(U, B, pass).

%! {E} had been dealt with by turn {U}.
taken_up(E, U) :- tested(_, _, U, takes_up(E)),
    logged(T, _, (concede(E); revise(E, _); accept(E); mitigate(_, E); answer(_, E); cannot_answer(E))),
    T <= U.

%! {E} had been said by turn {U}.
taken_up(E, U) :- tested(_, _, U, takes_up(E)), first_said(E, T), T <= U.

%! By turn {U}, {E} had been said, which answers the question or gives the fact {X}.
taken_up(X, U) :- tested(_, _, U, takes_up(X)), first_said(E, T), T <= U,
    #count { 1 : relevant(E, X); 1 : says(E, X, _) } > 0.

%! What {C} says of {F} had been given up by turn {U}.
taken_up(line(C, F), U) :- tested(_, _, U, takes_up(line(C, F))), logged(T, _, amend(C, F, _)), T <= U.

%! {B} did not bring up {E}, and nobody had.
unmet(A, B, U, takes_up(E)) :- tested(A, B, U, takes_up(E)), not taken_up(E, U).

%! {A} expected {B} to correct {C} on {F}, and in turn {U} it corrected nobody on that.
unmet(A, B, U, corrects(C, F)) :- tested(A, B, U, corrects(C, F)), not logged(U, B, correct(_, F, _)).

%! What {A} expected of {B} in turn {U} did not come about, and no news overtook it.
missed(A, B, U, What) :- unmet(A, B, U, What), not overtaken(A, B, U, What).

%! {B} was expected to favour {O} in turn {U}, and did not.
finding(missed_prediction(B, U, favours(O)), note) :- missed(_, B, U, favours(O)).

%! {B} was expected to have news in turn {U}, and had none.
finding(missed_prediction(B, U, news), note) :- missed(_, B, U, news).

%! {B} was expected to pass in turn {U}, and did not.
finding(missed_prediction(B, U, nothing), note) :- missed(_, B, U, nothing).

%! {B} was expected to bring up {E} in turn {U}, and did not.
finding(missed_prediction(B, U, takes_up(E)), note) :- missed(_, B, U, takes_up(E)).

%! {B} was expected to correct {C} on {F} in turn {U}, and did not.
finding(missed_prediction(B, U, corrects(C, F)), note) :- missed(_, B, U, corrects(C, F)).

%! It was {A}'s prediction.
addressed(missed_prediction(B, U, What), A) :- missed(A, B, U, What).
