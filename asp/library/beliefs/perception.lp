% Which views perceive an occasion X, be it a step of a story or a turn of a discussion: those made only of witnesses.
% Reads:   inattentive/2, witness/2
% Derives: follows/2, perceives/2

%! It matters whether {V} perceives {X}, since it matters for its view of {A}.
follows(V, X) :- follows((V, A), X).

%! {A} witnesses {X}, and is attentive.
perceives(A, X) :- follows(A, X), witness(X, A), not inattentive(A, X).

%! {V} perceives {X}, and that {A} witnesses it.
perceives((V, A), X) :- follows((V, A), X), perceives(V, X), witness(X, A).
