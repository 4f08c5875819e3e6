% The plain answer that `moot why` gives for a claim. See why_options.lp.
% Reads:   accepted/1, argument/1, attacks/2, author/2, briefed/2, contested/1, first_said/2, fresher/2, item/1,
%          opposed/2, strength/2, tabled/1, why_asked/1, withdrawn/1
% Derives: why_attacks/2, why_claim/1, why_told/2

%! The question is whether {C} stands, is defeated or is contested.
why_claim(C) :- why_asked((accepted(C); defeated(C); contested(C))), C != "_".

%! {A} said in turn {T}: content({C})
why_told((C, 0, 0), said(A, C, T)) :- why_claim(C), author(A, C), first_said(C, T).

%! Nobody has said {C}, so it does not count.
why_told((C, 0, 0), unsaid(C)) :- why_claim(C), item(C), not tabled(C).

%! {A} was briefed on it.
why_told((C, 1, 0), briefed(A)) :- why_claim(C), not tabled(C), briefed(A, C).

%! It was withdrawn, so it no longer counts.
why_told((C, 1, 0), withdrawn) :- why_claim(C), withdrawn(C).

%! {X} has been put forward against {C}.
why_attacks(X, C) :- why_claim(C), tabled(C), argument(C), attacks(X, C), argument(X).

%! It stands, and nothing has been said against it.
why_told((C, 1, 0), unopposed) :- why_claim(C), tabled(C), accepted(C), not why_attacks(_, C).

%! It stands, since all that was said against it is defeated.
why_told((C, 1, 0), upheld) :- why_attacks(_, C), accepted(C).

%! {X} told against it, but fell to {Y}.
why_told((C, 2, 0), answered(X, Y)) :- why_attacks(X, C), accepted(C), Y = #min { Z : attacks(Z, X), accepted(Z) }.

%! It is defeated by {X}, which {A} brought up in turn {T}, and which stands.
why_told((C, 1, X), defeated(X, A, T)) :- why_attacks(X, C), accepted(X), author(A, X), first_said(X, T).

%! It is defeated by the Critic's finding, which nobody has mended: {F}
why_told((C, 1, F), flawed(F)) :- why_attacks(flaw(F), C), accepted(flaw(F)).

%! {X} conflicts with it, and has the better source.
why_told((C, 1, (X,)), better_source(X)) :- why_attacks(X, C), accepted(X), opposed(X, C), strength(X, N),
    strength(C, M), N > M.

%! {X} conflicts with it, and is the fresher.
why_told((C, 1, (X,)), fresher(X)) :- why_attacks(X, C), accepted(X), fresher(X, C), strength(X, N), strength(C, N).

%! It is contested: {X} tells against it, and is neither defeated nor sure to stand.
why_told((C, 1, X), contested(X)) :- why_attacks(X, C), contested(C), contested(X).

%! {A} said in turn {T}: content({X})
why_told((C, 2, X), said(A, X, T)) :- why_attacks(X, C), contested(C), contested(X), not why_claim(X),
    author(A, X), first_said(X, T).
