% Citing what the speaker never saw. The flaw lapses when someone who has seen the evidence says it.
% Reads:   asserted/2, author/2, vouched/2
% Derives: finding/2, spoils/2

%! {A} brought up {C} without a briefing, and nobody has vouched for it.
spoils(unseen(A, C), C) :- author(A, C), not asserted(C, _), not vouched(C, _).

%! {A} cites {C}, but has never seen it.
finding(unseen(A, C), blocking) :- spoils(unseen(A, C), C).
