% A prediction that missed, judged by the peer's first turn after it.
% Reads:   at_rest/0, changed_side/2, first_said/2, logged/3, predicted/5, reviewing/0, tabled/3, took_side/3, turn_of/2
% Derives: addressed/2, finding/2, missed/4, next_turn/3, scrutinising/0, stood/3, taken_up/2, tested/4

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

%! {B} stood for {O}, not {P}.
missed(A, B, U, favours(P)) :- tested(A, B, U, favours(P)), stood(B, U, O), O != P.

%! {B} had no news.
missed(A, B, U, news) :- tested(A, B, U, news), not tabled(U, B, _).

%! {B} did not pass.
missed(A, B, U, nothing) :- tested(A, B, U, nothing), not logged(U, B, pass).

%! {E} had been dealt with by turn {U}.
taken_up(E, U) :- tested(_, _, U, takes_up(E)),
    logged(T, _, (concede(E); revise(E, _); accept(E); mitigate(_, E); answer(_, E); cannot_answer(E))),
    T <= U.

%! {E} had been said by turn {U}.
taken_up(E, U) :- tested(_, _, U, takes_up(E)), first_said(E, T), T <= U.

%! {B} did not take up {E}, and nobody had.
missed(A, B, U, takes_up(E)) :- tested(A, B, U, takes_up(E)), not taken_up(E, U).

%! {B} was expected to favour {O} in turn {U}, and did not.
finding(missed_prediction(B, U, favours(O)), note) :- missed(_, B, U, favours(O)).

%! {B} was expected to have news in turn {U}, and had none.
finding(missed_prediction(B, U, news), note) :- missed(_, B, U, news).

%! {B} was expected to pass in turn {U}, and did not.
finding(missed_prediction(B, U, nothing), note) :- missed(_, B, U, nothing).

%! {B} was expected to take up {E} in turn {U}, and did not.
finding(missed_prediction(B, U, takes_up(E)), note) :- missed(_, B, U, takes_up(E)).

%! It was {A}'s prediction.
addressed(missed_prediction(B, U, What), A) :- missed(A, B, U, What).
