% Which views perceive an occasion: those made only of its witnesses.

%! It matters whether {V} perceives {X}, since it matters for its view of {A}.
follows(V, X) :- follows((V, A), X).

%! {A} witnesses {X}.
perceives(A, X) :- follows(A, X), witness(X, A).

%! {V} perceives {X}, and that {A} witnesses it.
perceives((V, A), X) :- follows((V, A), X), perceives(V, X), witness(X, A).
