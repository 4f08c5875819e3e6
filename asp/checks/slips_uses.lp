% Which fluents, attributes and values a scenario reads, and which it states.
% The engine gives the atoms of statement S as body_atom(S, Atom) and head_atom(S, Atom), with _any for each variable.
% P is such a pattern. W is a statement, or a fact of the scenario.
% Reads:   action_gate/2, ask/2, ask_at/3, attribute/4, body_atom/2, happens/2, has_capability/2, on_show/2, option/1,
%          remembered/2, reports/3, says/3, sets_value/3, threshold/3, utters/4
% Derives: fluent_needed/2, fluent_read/3, fluent_stated/3, stated_value/2

%! A rule or an expectation reads whether {P} is {X}.
fluent_read(S, P, X) :- body_atom(S, (believes(_, P, X); believes_at(_, P, X, _); holds(P, X); holds_at(P, X, _);
    reports(_, P, X); happens(_, (change(P, X, _); tell(_, _, P, X); announce(_, P, X); send(_, _, _, P, X))))).

%! A rule or an expectation reads {P}, whatever its value.
fluent_read(S, P, _any) :- body_atom(S, (unknown(_, P); unknown_at(_, P, _); false_belief(_, P); stale_belief(_, P);
    wrong_about(_, P); knows_whether(_, P); belief_basis(_, P, _, _, _, _, _); belief_visible_to(_, P, _))).

%! A rule reads whether the {Attribute} of {O} is {X}.
fluent_read(S, (O, Attribute), X) :- body_atom(S, attribute(_, O, Attribute, X)).

%! The requirement {Q} tests the {Attribute} of every option.
fluent_read(threshold(Q, Attribute, Test), (_any, Attribute), _any) :- threshold(Q, Attribute, Test).

%! The requirement {Q} needs the {Attribute} of an option to be {X}.
fluent_read(threshold(Q, Attribute, equals(X)), (_any, Attribute), X) :- threshold(Q, Attribute, equals(X)).

%! {V} is asked about {F}.
fluent_read(ask(V, F), F, _any) :- ask(V, F).

%! {V} is asked about {F} as of step {T}.
fluent_read(ask_at(V, F, T), F, _any) :- ask_at(V, F, T).

%! {Action} needs {A} to have seen {F}.
fluent_read(action_gate(Action, observed(A, F)), F, _any) :- action_gate(Action, observed(A, F)).

%! {Action} needs {A} to have seen that {F} is {X}.
fluent_read(action_gate(Action, observed(A, F, X)), F, X) :- action_gate(Action, observed(A, F, X)).

%! {W} reads {P}, and so needs it to have a value.
fluent_needed(W, P) :- fluent_read(W, P, _).

%! At step {T} an agent goes to see {F}.
fluent_needed(happens(T, Event), F) :- happens(T, Event), Event = (observe(_, F); look(_, F)).

%! {A} is able to check {F}.
fluent_needed(has_capability(A, check(F)), F) :- has_capability(A, check(F)), option(_).

%! {F} is on show at {Place}.
fluent_needed(on_show(F, Place), F) :- on_show(F, Place).

%! {E} reports that {F} is {X}.
fluent_stated(reports(E, F, X), F, X) :- reports(E, F, X).

%! {E} gives {X} as the {Attribute} of {O}.
fluent_stated(attribute(E, O, Attribute, X), (O, Attribute), X) :- attribute(E, O, Attribute, X).

%! At step {T}, {F} becomes {X}.
fluent_stated(happens(T, Event), F, X) :- happens(T, Event), sets_value(T, F, X).

%! At step {T}, {F} is said to be {X}.
fluent_stated(happens(T, Event), F, X) :- happens(T, Event), utters(T, _, F, X).

%! Something in the scenario gives {F} the value {X}.
stated_value(F, X) :- fluent_stated(_, F, X).

%! {E}, which may have been asserted in the log, says that {F} is {X}.
stated_value(F, X) :- says(E, F, X).

%! The Integrator remembers {F} to be {X}.
stated_value(F, X) :- remembered(_, reports(_, F, X)).

%! The Integrator remembers the {Attribute} of {O} to be {X}.
stated_value((O, Attribute), X) :- remembered(_, attribute(_, O, Attribute, X)).
