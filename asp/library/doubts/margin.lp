% Points that are only rough decide nothing by a lead of one.
% Reads:   at_issue/1, bears/4, could_win/1, defeated/1, gains/3, in_evidence/1, option/1, outcome_has/4, outcome_if/3,
%          rough/1, turns_out/2, weighing_up/0
% Derives: closes_in/2, doubt_named/0, gap/1, in_doubt/1, may_turn/2, merit/3, roughly_for/2, supposing/2, usually/2

%! {E} is rough, has not fallen, and counts for {O} or against another option.
roughly_for(E, O) :- rough(E), in_evidence(E), not defeated(E), option(O), bears(E, P, _, S),
    1 { S > 0 : P = O; S < 0 : P != O }.

%! {E} is rough and favours {O}, which may therefore deserve a point more.
may_turn(margin, to(O)) :- roughly_for(E, O).

%! Rough points count as they are given.
usually(margin, none) :- may_turn(margin, _).

%! The doubts are being weighed, and some points are rough.
in_doubt(margin) :- weighing_up, may_turn(margin, _).

%! {O} is taken to deserve a point more, of which the plan gains {Share} times one.
merit(P, margin, Share) :- turns_out(margin, to(O)), gains(P, O, Share).

%! the rough points for {O} are worth one more
supposing(N, more_for(O)) :- outcome_if(N, margin, to(O)), outcome_if(M, margin, none), outcome_has(N, _, O, _),
    #count { O : not outcome_has(M, _, O, _); P : outcome_has(M, _, P, _), not outcome_has(N, _, P, _) } > 0.

%! the rough points are right
supposing(N, as_given) :- outcome_if(N, margin, none).

%! {E} is worth {S} to {P}, which could win, and favours {O}, which one point more would bring level or ahead.
closes_in(E, S) :- supposing(_, more_for(O)), roughly_for(E, O), bears(E, P, _, S), could_win(P).

%! The lead is at most one point, and the points are rough. How much does {E} weigh?
gap(too_close(E)) :- at_issue(margin), closes_in(E, S), (|S|, E) >= (|K|, D) : closes_in(D, K).

%! The choice hinges on how much {E} weighs.
doubt_named :- gap(too_close(E)).
