% What an outside speaker says with no evidence of the scenario behind it. It cannot redefine the scenario's own.
% Reads:   first_said/2, item/1, logged/3, tabled/1, testimonial/1
% Derives: asserted/2, backs/2, bears/4, hazard/4, says/3, sourced/1, strength/2

%! {C} was first said in turn {T}, as an assertion that {Content}, and names nothing of the scenario.
asserted(C, Content) :- logged(T, _, assert(C, Content)), first_said(C, T), not item(C), not testimonial(C).

%! {C} is asserted to be worth {S} to {O}.
bears(C, O, Area, S) :- asserted(C, favours(O, Area, S)).

%! {C} asserts that {F} is {X}.
says(C, F, X) :- asserted(C, fact(F, X)).

%! {C} is asserted to be a risk of {O}.
hazard(C, O, Area, S) :- asserted(C, danger(O, Area, S)).

%! {C} has been said, and is neither evidence of the scenario nor testimony, so it ranks below both.
strength(C, -1) :- tabled(C), not item(C), not testimonial(C).

%! {E} was given in support of {C}.
backs(E, C) :- logged(_, _, back(E, C)).

%! An outside source was given for {C}.
sourced(C) :- logged(_, _, cite(C, _)).
