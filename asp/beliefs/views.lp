% Which views are worked out.

%! {V} is asked about.
view(V) :- ask(V, _).

%! The view {V} is needed for the view that it has of {A}.
view(V) :- view((V, A)).
