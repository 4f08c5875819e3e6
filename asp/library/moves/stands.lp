% An expert's moves that put nothing on the table: conclusions, questions, positions and predictions.
% Reads:   expert/2, mooted/1, option/1
% Derives: forecast/1, move_form/3

%! You ask {Q}; I cannot say.
move_form(cannot_answer(Q), expert, 15) :- mooted(cannot_answer(Q)).

%! So {O} is out.
move_form(infer(rules_out(O)), expert, 45) :- mooted(infer(rules_out(O))), option(O).

%! So {O} fails {Q}.
move_form(infer(fails(O, Q)), expert, 45) :- mooted(infer(fails(O, Q))), option(O).

%! So {R} no longer stands in the way of {O}.
move_form(infer(lifted(R, O)), expert, 46) :- mooted(infer(lifted(R, O))), option(O).

%! So {O} is no longer out.
move_form(infer(readmits(O)), expert, 46) :- mooted(infer(readmits(O))), option(O).

%! I leave {Area} matters to {B}.
move_form(defer(B, Area), expert, 50) :- mooted(defer(B, Area)), expert(B, _).

%! I ask {B} {Q}.
move_form(ask(B, Q), expert, 60) :- mooted(ask(B, Q)), expert(B, _).

%! I favour {O}.
move_form(prefer(O), expert, 70) :- mooted(prefer(O)), option(O).

%! I now favour {O}, not {P}.
move_form(reconsider(P, O), expert, 70) :- mooted(reconsider(P, O)), option(O).

%! I no longer favour {O}.
move_form(abstain(O), expert, 70) :- mooted(abstain(O)), option(O).

%! I have nothing to add.
move_form(pass, expert, 80) :- mooted(pass).

%! I expect {B} {What}.
move_form(predict(B, What), expert, 90) :- mooted(predict(B, What)).

%! to favour {O}
forecast(favours(O)) :- mooted(predict(_, favours(O))).

%! to bring up {E}
forecast(takes_up(E)) :- mooted(predict(_, takes_up(E))).

%! to correct {C} on {F}
forecast(corrects(C, F)) :- mooted(predict(_, corrects(C, F))).

%! to have news
forecast(news) :- mooted(predict(_, news)).

%! to pass
forecast(nothing) :- mooted(predict(_, nothing)).
