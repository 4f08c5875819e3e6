% How a speaker says that it cannot answer.
% Reads:   due/1, move/2, position/2, speaking/1, stumped/1
% Derives: declining/1, muted/1, wording/2

%! {A} has the floor, and says that it cannot answer {Q}.
declining(Q) :- speaking(A), move(A, cannot_answer(Q)).

%! I know of nothing against {O}.
wording(cannot_answer(against(O)), plainly) :- declining(against(O)).

%! I know nothing of {O}.
wording(cannot_answer(anything_on(O)), plainly) :- declining(anything_on(O)).

%! I have nothing on {O} in {Area} terms.
wording(cannot_answer(about(O, Area)), plainly) :- declining(about(O, Area)).

%! I have nothing sound to put in place of {C}.
wording(cannot_answer(afresh(C)), plainly) :- declining(afresh(C)).

%! I cannot check {F}.
wording(cannot_answer(look_again(F)), plainly) :- declining(look_again(F)).

%! I have no answer to {R}, and do not accept it as things stand.
wording(cannot_answer(unaddressed_risk(R, O)), plainly) :- declining(unaddressed_risk(R, O)).

%! I cannot settle that.
wording(cannot_answer(I), vaguely) :- stumped(I), due(I).

%! {A} passes with no change of position, so to have nothing on {Q} says no more than the pass does.
muted(cannot_answer(Q)) :- move(A, cannot_answer(Q)), Q = (against(_); anything_on(_); about(_, _)), move(A, pass),
    not position(A, _).
