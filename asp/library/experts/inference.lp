% Whoever completes a bar, a veto or its lifting says so. The engine hands the speaker's points back as saying(A, Move),
% and the panel's view is then worked out as it will be after the turn, and by the same means as it was before.
% Reads:   barred/3, challenges/2, extra/2, fails/3, in_hand/2, item/1, mitigation/2, point/2, remedy/3, rests_on/2,
%          rules_out/2, saying/2, says/3, speaking/1, tabled/1, vetoes/3, witnessed/2
% Derives: around_turn/1, attests/2, bringing/2, foresees/1, has/2, lifting/2, move/2, official/1, reflects/1,
%          second_look/0, shut_out/2, weighty/1

%! {E} gives a fact, so it may change what is barred.
weighty(E) :- says(E, _, _).

%! {E} is a mitigation or a premise, so it may change what is barred.
weighty(E) :- item(E), #count { 1 : mitigation(E, _); 1 : rests_on(_, E) } > 0.

%! {E} tells against {C}, so it may change what is barred.
weighty(E) :- challenges(E, C).

%! The speaker is saying {E}, which may change what is barred, so its points have to be handed back.
second_look :- speaking(A), in_hand(A, E), weighty(E),
    #count { 1 : point(E, _); 1 : extra(E, _) } > 0.

%! {A} is saying {E}, which is not on the table yet.
bringing(A, E) :- saying(A, Move), not tabled(E), Move = (claim(E); raise(E); rebut(E, _); undercut(E, _); back(E, _);
    answer(E, _); mitigate(E, _); revise(_, E); forestall(_, _, E)).

%! {A} is speaking of {F} as a witness.
attests(A, F) :- saying(A, (testify(F, _); correct(_, F, _))).

%! {A} is testifying to {F}, and {E} is what it has from the story.
bringing(A, E) :- saying(A, (testify(F, X); correct(_, F, X))), witnessed(A, E), says(E, F, X).

%! {A} is saying that on a fresh look {F} is {X}.
bringing(A, testimony(A, F, X, by_check, 0)) :- saying(A, recheck(F, X)).

%! {A} is bringing {E}, which may change what is barred.
reflects(A) :- bringing(A, E), weighty(E).

%! The speaker reflects on its turn, so the panel's view before it and after it is wanted.
around_turn(V) :- reflects(_), V = panel(before_turn; after_turn).

%! {V} is the panel's view before or after the turn, and is weighed as the panel's is.
official(V) :- around_turn(V).

%! {V} is the panel's view before or after the turn, and what would stand in it is thought through.
foresees(V) :- around_turn(V).

%! {E} has been said, so the panel has it before the turn and after.
has(V, E) :- around_turn(V), tabled(E).

%! {A} is bringing {E}, so the panel will have it.
has(panel(after_turn), E) :- reflects(A), bringing(A, E).

%! After {A}'s turn {O} is ruled out, and before it was not.
move(A, infer(rules_out(O))) :- reflects(A), rules_out(panel(after_turn), O), not rules_out(panel, O).

%! After {A}'s turn {O} fails {Q}, and before it did not.
move(A, infer(fails(O, Q))) :- reflects(A), fails(panel(after_turn), O, Q), not fails(panel, O, Q).

%! After the turn {R} vetoes {O} and is lifted, and before it was not both.
lifting(R, O) :- vetoes(panel(after_turn), R, O), remedy(panel(after_turn), _, R),
    #count { 1 : vetoes(panel, R, O), remedy(panel, _, R) } = 0.

%! {A}'s turn lifts {R}, a veto of {O}.
move(A, infer(lifted(R, O))) :- reflects(A), lifting(R, O).

%! For {V}, {O} is ruled out or fails a requirement.
shut_out(V, O) :- around_turn(V), barred(V, O, (ruled_out; fails(_))).

%! Before {A}'s turn {O} was out, and after it is not, although no veto is lifted.
move(A, infer(readmits(O))) :- reflects(A), shut_out(panel(before_turn), O), not shut_out(panel(after_turn), O),
    not lifting(_, O).
