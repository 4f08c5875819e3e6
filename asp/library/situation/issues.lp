% The issues that block concluding, each with one area and one addressee at most.
% Reads:   all_heard/0, expert/1, expert/2, gap/1, intends/2, last_turn/2, logged/3, owes/2, pending/1, relevant/2,
%          requirement/2, spoils/2
% Derives: addressed/2, addressee/2, asked/2, concerns/2, issue/1, open/2, own_ground/2, to_put/1

%! The Critic's finding {F} waits for a reply.
issue(F) :- pending(F).

%! The Integrator finds the gap {G}.
issue(G) :- gap(G).

%! {B} has yet to answer the question {Q}.
issue(question(B, Q)) :- owes(B, Q), logged(_, _, ask(B, Q)).

%! Everyone has been heard, and the scenario's rules leave {I} to a person.
issue(refer_to_person(I)) :- all_heard, intends(panel, refer_to_person(I)).

%! The question {Q} is for {B}.
addressed(question(B, Q), B) :- issue(question(B, Q)).

%! The question asks about {Area}.
concerns(question(B, about(O, Area)), Area) :- issue(question(B, about(O, Area))).

%! The question asks about {Q}, a requirement in {Area}.
concerns(question(B, whether(O, Q)), Area) :- issue(question(B, whether(O, Q))), requirement(Q, Area).

%! {F} is a flaw of {C}, which speaks of {Area}.
concerns(F, Area) :- issue(F), spoils(F, C), relevant(C, about(_, Area)), addressed(F, A), expert(A, Area).

%! {I} is about the claim {C}, which speaks of {Area}.
concerns(I, Area) :- issue(I), addressed(I, A), expert(A, Area), relevant(C, about(_, Area)),
    I = (dispute(C); contradiction(C, _); contradiction(_, C); undefended_assumption(C, _); unconfirmed(C, _);
         unanswered_objection(_, C, _)).

%! {A} overlooked {Q}, a requirement in {Area}.
concerns(overlooked_constraint(A, O, fails(Q)), Area) :- issue(overlooked_constraint(A, O, fails(Q))),
    requirement(Q, Area).

%! {I} is for {A}, the first of those whom it addresses.
addressee(I, A) :- issue(I), addressed(I, A), expert(A), A <= B : addressed(I, B), expert(B).

%! {I} is for {A}, and concerns {Area}, which {A} owns.
own_ground(I, Area) :- addressee(I, A), concerns(I, Area), expert(A, Area).

%! {I} is open, in {Area}: the first that it concerns of those that its addressee owns.
open(I, Area) :- own_ground(I, Area), Area <= Other : own_ground(I, Other).

%! {I} is open, and concerns no area of its addressee {A}, so it lies in the first, {Area}.
open(I, Area) :- addressee(I, A), not own_ground(I, _), Area = #min { Own : expert(A, Own) }.

%! {I} is open, has no addressee, and concerns {Area} before any other.
open(I, Area) :- issue(I), not addressee(I, _), concerns(I, Area), Area <= Other : concerns(I, Other).

%! {I} is open, and is for no expert or area in particular.
open(I, panel) :- issue(I), not addressee(I, _), not concerns(I, _).

%! {I} is not on the record yet. The Orchestrator puts it there when an expert next takes the floor.
to_put(I) :- issue(I), not logged(_, orchestrator, put(I)).

%! {A} has had the floor since {I} came up.
asked(A, I) :- issue(I), logged(T, orchestrator, put(I)), last_turn(A, U), T <= U.
