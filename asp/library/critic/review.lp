% The Critic's turn, and when a finding stops blocking. It sees what has been said and the record of what was cited.
% Each other file here is one family. It derives finding(F, Severity), and addressed(F, A) or concerns(F, Area).
% A finding that spoils(F, C) attacks the claim C once it is flagged, until something that mends it stands.
% Reads:   author/2, enabled/1, expert/1, finding/2, flagged/1, flagged/2, last_pass/2, out_of_order/1, reviewing/0,
%          spoils/2, yielded/2
% Derives: addressed/2, dealt_with/1, move/2, pending/1

%! The Critic flags {F}, which it has not flagged before.
move(critic, flag(F, Severity)) :- reviewing, enabled(critic), finding(F, Severity), not flagged(F),
    not out_of_order(F).

%! {F} is a flaw of {C}, which {A} brought up.
addressed(F, A) :- spoils(F, C), author(A, C).

%! The author has given up {C}, which answers {F}.
dealt_with(F) :- spoils(F, C), yielded(C, _).

%! Every expert has passed since the query {F} was flagged.
dealt_with(F) :- finding(F, query), flagged(F, T), not finding(F, blocking), last_pass(A, _) : expert(A);
    T < U : last_pass(_, U).

%! The finding {F} has been flagged and still waits for a reply.
pending(F) :- flagged(F), finding(F, (blocking; query)), not dealt_with(F).
