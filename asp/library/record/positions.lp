% Where each expert has said that it stands.
% Reads:   logged/3
% Derives: changed_side/2, last_side/2, stance/2, took_side/3

%! {A} spoke for {O} in turn {T}.
took_side(T, A, O) :- logged(T, A, (prefer(O); reconsider(_, O))).

%! {A} took or left a side in turn {T}.
changed_side(T, A) :- logged(T, A, (prefer(_); reconsider(_, _); abstain(_))).

%! {A} last took or left a side in turn {T}.
last_side(A, T) :- changed_side(_, A), T = #max { U : changed_side(U, A) }.

%! {A} last spoke for {O}, in turn {T}.
stance(A, O) :- last_side(A, T), took_side(T, A, O).
