% What each view believes: the value with the latest date, of those that it takes.

%! The latest word on {F} that {V} has taken is dated {D}.
latest(V, F, D) :- takes(V, F, _, _, _), D = #max { U : takes(V, F, _, U, _) }.

%! {V} believes that {F} is {Value}, from {X}.
believes(V, F, Value) :- latest(V, F, D), takes(V, F, Value, D, X).

%! {V} has no value for {F}.
unknown(V, F) :- ask(V, F), not believes(V, F, _).
