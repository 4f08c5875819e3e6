% An agent's goals, capabilities, policies and accepted evidence, in its own view and as others estimate them.
% Reads:   accepts_evidence/3, accepts_evidence/4, has_capability/2, has_goal/2, has_policy/2, in_play/1,
%          knows_profile/2, shortest/3, traced/2
% Derives: own_profile/3, privy/2, profile_in/3, profiled/1, stated_profile/3, written_view/1

%! For {W}, the agent has the goal {Goal}.
stated_profile(W, goal, Goal) :- has_goal(W, Goal).

%! For {W}, the agent can take the action {Action}.
stated_profile(W, capability, Action) :- has_capability(W, Action).

%! For {W}, the agent has the policy {Policy}.
stated_profile(W, policy, Policy) :- has_policy(W, Policy).

%! For {W}, the agent accepts a {Kind} of any age for {F}.
stated_profile(W, evidence(F), (Kind, #sup)) :- accepts_evidence(W, F, Kind).

%! For {W}, the agent accepts a {Kind} for {F} that is at most {Age} steps old.
stated_profile(W, evidence(F), (Kind, Age)) :- accepts_evidence(W, F, Kind, Age).

%! The scenario speaks of the profile for {W}.
written_view(W) :- stated_profile(W, _, _).

%! The scenario states {Trait} as the {Aspect} for {V}.
own_profile(V, Aspect, Trait) :- stated_profile(W, Aspect, Trait), shortest(W, V, _).

%! It matters what {V}, in which policies run, knows of others.
profiled(V) :- knows_profile(_, _), in_play(V).

%! It matters what {V}, which follows the story, knows of others.
profiled(V) :- knows_profile(_, _), traced(V, _).

%! {A} knows {B}'s profile.
privy(A, B) :- knows_profile(A, B).

%! {B} knows its own profile, and that {A} does.
privy(B, B) :- knows_profile(A, B).

%! Everyone in {V} knows {B}'s profile, and so does {A}.
privy((V, A), B) :- profiled((V, A)), privy(V, B), privy(A, B).

%! For {V}, {Trait} is the agent's {Aspect}, as stated.
profile_in(V, Aspect, Trait) :- own_profile(V, Aspect, Trait).

%! {V} knows that {Trait} is {B}'s {Aspect}.
profile_in((V, B), Aspect, Trait) :-
    profiled((V, B)), privy(V, B), own_profile(B, Aspect, Trait), not own_profile((V, B), Aspect, _).
