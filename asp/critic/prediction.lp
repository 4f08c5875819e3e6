% A prediction that missed, judged by the peer's first turn after it.
% Reads:   at_rest/0, changed_side/2, first_said/2, logged/3, predicted/5, reviewing/0, tabled/3, took_side/3, turn_of/2
% Derives: addressed/2, finding/2, missed/4, scrutinising/0, stood/3, taken_up/2, tested/4

%! The Critic is looking at the record.
scrutinising :- reviewing.

%! No turn is being taken, so the whole record is judged.
scrutinising :- at_rest.

%! {B}'s turn {U} is the test of what {A} predicted in turn {T}.
tested(A, B, U, What) :- scrutinising, predicted(T, A, B, _, What), U = #min { N : turn_of(B, N), T < N }, U != #sup.

%! After turn {U}, {B} stood for {O}.
stood(B, U, O) :- tested(_, B, U, favours(_)), took_side(T, B, O), T = #max { N : changed_side(N, B), N <= U }.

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
