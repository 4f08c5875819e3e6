% The issues that block concluding, each with one area and one addressee at most.
% Reads:   concerns/2, expert/1, expert/2, gap/1, last_turn/2, logged/3, owes/2, pending/1
% Derives: addressed/2, addressee/2, asked/2, issue/1, open/2, to_put/1

%! The Critic's finding {F} waits for a reply.
issue(F) :- pending(F).

%! The Integrator finds the gap {G}.
issue(G) :- gap(G).

%! {B} has yet to answer the question {Q}.
issue(question(B, Q)) :- owes(B, Q), logged(_, _, ask(B, Q)).

%! The question {Q} is for {B}.
addressed(question(B, Q), B) :- issue(question(B, Q)).

%! {I} is for {A}, the first of those whom it addresses.
addressee(I, A) :- issue(I), addressed(I, A), expert(A), A <= B : addressed(I, B), expert(B).

%! {I} is open, and is for {A}, in {Area}.
open(I, Area) :- addressee(I, A), Area = #min { Own : expert(A, Own) }.

%! {I} is open, in {Area}.
open(I, Area) :- issue(I), not addressee(I, _), concerns(I, Area), Area <= Other : concerns(I, Other).

%! {I} is open, and is for no expert or area in particular.
open(I, panel) :- issue(I), not addressee(I, _), not concerns(I, _).

%! {I} is not on the record yet. The Orchestrator puts it there when an expert next takes the floor.
to_put(I) :- issue(I), not logged(_, orchestrator, put(I)).

%! {A} has had the floor since {I} came up.
asked(A, I) :- issue(I), logged(T, orchestrator, put(I)), last_turn(A, U), T <= U.
