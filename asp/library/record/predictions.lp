% The predictions on record. One stands until its author makes another of the same kind about the same peer.
% Reads:   logged/3
% Derives: last_prediction/4, predicted/5, predicts/5

%! In turn {T}, {A} predicted that {B} would favour {O}.
predicted(T, A, B, position, favours(O)) :- logged(T, A, predict(B, favours(O))).

%! In turn {T}, {A} predicted {B}'s next contribution.
predicted(T, A, B, contribution, What) :- logged(T, A, predict(B, What)),
    What = (news; nothing; takes_up(_); corrects(_, _)).

%! {A} last made a prediction of {B}'s {Kind} in turn {T}.
last_prediction(A, B, Kind, T) :- predicted(_, A, B, Kind, _), T = #max { U : predicted(U, A, B, Kind, _) }.

%! {A}'s standing prediction about {B}, from turn {T}, is {What}.
predicts(A, B, Kind, What, T) :- last_prediction(A, B, Kind, T), predicted(T, A, B, Kind, What).
