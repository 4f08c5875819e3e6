% The predictions that did not come about, through no fault of their authors. See answers_options.lp.
% Reads:   next_turn/3, overtaken/4, predicted/5
% Derives: answer_overtaken/5

%! In turn {T}, {A} predicted {What} of {B}. It did not come about in turn {U}, and there had been news in between.
answer_overtaken(A, T, B, What, U) :- overtaken(A, B, U, What), predicted(T, A, B, _, What), next_turn(B, T, U).
