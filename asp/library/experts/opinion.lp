% How the speaker rounds off a turn: a question or else its position, and a pass if it had nothing to say.
% Reads:   at_hand/2, believes/3, disagrees/3, due/1, expert/2, favours/2, hangs_over/2, has/2, heard_of/1,
%          knows_unseen/2, last_pass/2, leaves/4, logged/3, may_check/2, mooted/1, out_for_panel/1, owes/2, peer_in/2,
%          point/2, put_to/3, relevant/2, requirement/2, short_meeting/0, speaking/1, spoke/1, stance/2, top/2,
%          touched_on/2, unproven/3
% Derives: curious/2, inquiring/0, move/2, position/2, ready_for/2, wonders/3, wording/2, worth_asking/3

%! {A} favours {O}, which is not out for the panel, and so may ask about it.
curious(A, O) :- speaking(A), favours(A, O), not out_for_panel(O).

%! {A} has {E} and {D}, which differ on {F}, and {B} is able to check that.
wonders(0, B, look_again(F)) :- speaking(A), at_hand(A, E), disagrees(E, D, F), at_hand(A, D), may_check(B, F), B != A,
    not logged(_, _, recheck(F, _)).

%! {A} has no value for {F}, and saw {B} look at it.
wonders(0, B, value_of(F)) :- speaking(A), peer_in(A, B), knows_unseen((A, B), F),
    not believes(A, F, _), not heard_of(F).

%! {A} wonders whether {O}, its favourite, meets {Q}, which {B} answers for.
wonders(1, B, whether(O, Q)) :- curious(A, O), unproven(A, O, Q), requirement(Q, Area), expert(B, Area),
    not expert(A, Area).

%! In its first turn, {A} has seen nothing on {O}, its favourite, in {B}'s area.
wonders(2, B, about(O, Area)) :- curious(A, O), not spoke(A), expert(B, Area), not expert(A, Area),
    not touched_on(O, Area), #count { E : relevant(E, about(O, Area)), has(A, E) } = 0.

%! Nobody has asked {Q}, {B} neither owes an answer nor has passed, and the speaker's own position is not in question.
worth_asking(N, B, Q) :- wonders(N, B, Q), not put_to(_, Q, _), not owes(B, _), not last_pass(B, _),
    not due(overlooked_constraint(_, _, _)), not short_meeting.

%! The speaker has something that is worth asking.
inquiring :- worth_asking(_, _, _).

%! {A} asks {B} its most pressing question, {Q}.
move(A, ask(B, Q)) :- speaking(A), inquiring, (_, B, Q) = #min { (N, C, P) : worth_asking(N, C, P) }.

%! {A} has no question and favours {O}, over which no unconfirmed warning hangs.
ready_for(A, O) :- speaking(A), not inquiring, favours(A, O), not hangs_over(_, O), not short_meeting.

%! {A} has no position yet, and is ready to speak for {O}.
position(A, prefer(O)) :- ready_for(A, O), not stance(A, _).

%! {A} spoke for {P}, and is now ready to speak for {O}.
position(A, reconsider(P, O)) :- ready_for(A, O), stance(A, P), O != P.

%! {A} has no question. It spoke for {P}, which is no longer among the best, and no one option is.
position(A, abstain(P)) :- speaking(A), not inquiring, stance(A, P), not top(A, P), not favours(A, _).

%! {A} has a new position, {Move}, and says so.
move(A, Move) :- position(A, Move).

%! {A} has no point, no question, and nothing that it leaves to a peer.
move(A, pass) :- speaking(A), not inquiring, not point(_, _), not leaves(A, _, _, _).

%! I saw {B} look, so I ask what {F} is.
wording(ask(B, value_of(F)), plainly) :- speaking(_), mooted(ask(B, value_of(F))).
