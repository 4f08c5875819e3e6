% How a speaker words an inference. In a sentence, grounds({G}) is that of the scenario's rule for G, and tellers({G})
% names those whose facts the rule used.
% Reads:   author/2, bringing/2, goes_by/4, move/2, official/1, passes/4, reflects/1, remedy/3, threshold/3, vetoes/3
% Derives: failing/4, inferred/1, informant/4, wording/2

%! {A} reflects on its turn, and infers {Conclusion}.
inferred(Conclusion) :- reflects(A), move(A, infer(Conclusion)).

%! {V} is an official view, and has it that {F} is {X} from {E}, which {A} brought up.
informant(V, F, X, A) :- official(V), goes_by(V, F, X, E), author(A, E).

%! {V} is an official view, and has it that {F} is {X} from {E}, which {A} is bringing.
informant(V, F, X, A) :- official(V), goes_by(V, F, X, E), bringing(A, E).

%! So unless somebody can answer {R}, {O} is out, from what tellers({G}) said: grounds({G})
wording(infer(rules_out(O)), by(1, R, G)) :- inferred(rules_out(O)), G = vetoes(panel(after_turn), R, O),
    vetoes(panel(after_turn), R, O), not remedy(panel(after_turn), _, R).

%! So {O} is out, from what tellers({G}) said: grounds({G})
wording(infer(rules_out(O)), by(2, O, G)) :- inferred(rules_out(O)), G = rules_out(panel(after_turn), O).

%! After the turn the {Attribute} of {O} is {X}, from {E}, and fails a test of {Q}.
failing(O, Q, believes(panel(after_turn), (O, Attribute), X), E) :- inferred(fails(O, Q)),
    threshold(Q, Attribute, Test), goes_by(panel(after_turn), (O, Attribute), X, E),
    not passes(panel(after_turn), O, Attribute, Test).

%! So {O} fails {Q} and is out.
wording(infer(fails(O, Q)), by(1, O, Q)) :- failing(O, Q, _, E), bringing(_, E).

%! So {O} fails {Q} and is out, from what tellers({G}) said: grounds({G})
wording(infer(fails(O, Q)), by(2, O, G)) :- failing(O, Q, G, _).

%! So {O} fails {Q} and is out, from what tellers({G}) said: grounds({G})
wording(infer(fails(O, Q)), by(3, O, G)) :- inferred(fails(O, Q)), G = fails(panel(after_turn), O, Q).
