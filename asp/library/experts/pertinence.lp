% Which of the things that a mind has yet to say bear on a question. against(O) and anything_on(O) are the Critic's.
% Reads:   bears/4, challenges/2, completes/3, due/1, endangers/5, expert/2, hazard/4, leads_to_bar/3, meets/3, mind/2,
%          option/1, relevant/2, requirement/2, says/3, scores/5, simulated/1, tabled/1, threshold/3, unsaid/2
% Derives: pertinent/3, tells_of/3, warns_of/3

%! {V} has yet to say {E}, which is relevant to {Q}.
pertinent(V, E, Q) :- unsaid(V, E), relevant(E, Q).

%! {V} has yet to say {E}, which gives a fact about {O}.
tells_of(V, E, O) :- unsaid(V, E), says(E, (O, _), _), option(O).

%! {V} has yet to say {E}, which bars {O} or may help to.
warns_of(V, E, O) :- simulated(V), unsaid(V, E), option(O),
    #count { 1 : completes(V, E, O); 1 : leads_to_bar(V, E, O) } > 0.

%! With {E}, the scenario's rules would find the new risk {R} in {O}.
warns_of(V, E, O) :- unsaid(V, E), endangers(adding(E), R, O, _, _),
    not endangers(panel, R, O, _, _).

%! With {E}, the scenario's rules would count {Name} against {O}, which they do not yet.
warns_of(V, E, O) :- unsaid(V, E), scores(adding(E), Name, O, _, S), S < 0,
    not scores(panel, Name, O, _, S).

%! {E} is a warning about {O}, so it is something known of {O}.
tells_of(V, E, O) :- warns_of(V, E, O).

%! {E} tells of {O}, and {A} is the one to be asked about {Area}.
pertinent(V, E, about(O, Area)) :- tells_of(V, E, O), mind(V, A), expert(A, Area).

%! {E} tells of {O}, and the scenario's own rules decide {Q}.
pertinent(V, E, whether(O, Q)) :- tells_of(V, E, O), requirement(Q, _), not threshold(Q, _, _).

%! With {E}, {O} would meet {Q}, which it does not yet.
pertinent(V, E, whether(O, Q)) :- unsaid(V, E), meets(adding(E), O, Q), not meets(panel, O, Q).

%! {E} tells of {O}, or speaks of it in some area.
pertinent(V, E, anything_on(O)) :- due(unexamined(O)), unsaid(V, E),
    #count { 1 : tells_of(V, E, O); 1 : relevant(E, about(O, _)); 1 : scores(adding(E), _, O, _, _) } > 0.

%! {E} counts against {O}, is a risk of it or a warning about it, or tells against a claim in its favour.
pertinent(V, E, against(O)) :- due(one_sided(O)), unsaid(V, E),
    #count { 1 : bears(E, O, _, S), S < 0; 1 : hazard(E, O, _, _); 1 : warns_of(V, E, O);
             1 : challenges(E, C), tabled(C), bears(C, O, _, S), S > 0 } > 0.
