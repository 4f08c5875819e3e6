% The fewest messages after which the adviser A expects B to act.
% Reads:   advising/3, age_limit/4, really_accepted/1, sendable/5, will_do/2
% Derives: advised/1, advised_message/7, deliver_by/2, really_acts/0

% Above the priority of each message, which is its number.
#const fewest_messages_priority = 1000000.

%! Message {R} may be sent.
{ advised(R) } :- sendable(R, _, _, _, _).

%! {B} would really take the action {Action}.
really_acts :- advising(_, B, Action), will_do(B, Action).

%! Message {R} is too old for {B} after step {T}.
deliver_by(R, T) :-
    advised(R), sendable(R, F, _, Kind, O), advising(_, B, _), age_limit(B, F, Kind, Age), Age != #sup,
    T = O + Age, O <= T.

%! {F} is {Value}, citing the {Kind} at when({O}).
advised_message(R, B, F, Value, O, Kind, A) :- advised(R), sendable(R, F, Value, Kind, O), advising(A, B, _).

%! {A} must end up expecting {B} to take the action {Action}.
:- advising(A, B, Action), not will_do((A, B), Action).

%! Message {R} is not advised unless its recipient would accept it.
:- advised(R), not really_accepted(R).

%! The fewer messages the better.
#minimize { 1@fewest_messages_priority, R : advised(R) }.

%! Of two sets of one size, the better is the one without the highest number.
#minimize { 1@R : advised(R) }.
