% A route for an issue goes to its owner, and no issue is escalated past an owner who could still be asked.
% A policy says that a route is for the issue I by deriving reason(issue(A, I)).
% Reads:   addressee/2, asked/2, expert/2, next/1, open/2, reason/1, spent/1
% Derives: owner/2, violation/1, with_owner/1

%! {I} is addressed to {A}, who therefore owns it.
owner(I, A) :- addressee(I, A).

%! {I} is addressed to nobody, and lies in {Area}, which {A} owns.
owner(I, A) :- open(I, Area), expert(A, Area), not addressee(I, _).

%! The floor goes to {A}, who owns {I}.
with_owner(I) :- next(speak(A)), owner(I, A).

%! The reason given for the route is {I}, and the floor does not go to an owner of it.
violation(misrouted(I)) :- reason(issue(_, I)), not with_owner(I).

%! The policy escalates although {A}, who owns {I} and has turns left, has not been asked about it.
violation(bypassed(A, I)) :- next(escalate), owner(I, A), not asked(A, I), not spent(A).
