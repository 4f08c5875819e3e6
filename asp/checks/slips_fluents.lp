% Fluents that are read and never stated. slip(W, Name, Kind) is a slip in Name, at the statement or fact W.
% The engine says which terms are open (they have _any in them), and whether such a pattern fits a term that is tried.
% Reads:   fluent_needed/2, fluent_read/3, open_term/1, option/1, stated_value/2, term_fits/2
% Derives: approval_fluent/1, attribute_named/2, fluent_heeded/1, fluent_in_use/1, fluent_name/2, may_be_meant/2,
%          option_or_any/1, reads_fluent/2, slip/3, term_tried/2

%! {P} is read and has a variable in it, and {F} is stated.
term_tried(P, F) :- fluent_needed(_, P), open_term(P), stated_value(F, _).

%! {F} is stated, and is read by name.
reads_fluent(F, F) :- fluent_needed(_, F), stated_value(F, _).

%! {F} is stated, and fits the pattern {P}.
reads_fluent(P, F) :- term_fits(P, F).

%! The {Attribute} is read for some option, and stated for {O}.
reads_fluent((P, Attribute), (O, Attribute)) :- fluent_needed(_, (P, Attribute)), option_or_any(P),
    stated_value((O, Attribute), _), option(O).

%! {O} is an option, or stands for any.
option_or_any(O; _any) :- option(O).

%! {F} is the {Attribute} of an option, and goes by that name.
attribute_named(F, Attribute) :- fluent_in_use(F), F = (O, Attribute), option_or_any(O).

%! {F} is read.
fluent_in_use(F) :- fluent_needed(_, F).

%! {F} is stated.
fluent_in_use(F) :- stated_value(F, _).

%! {F} is called {Name}: an attribute by its name, and any other fluent whole.
fluent_name(F, Name) :- attribute_named(F, Name).

%! {F} is no attribute, and is its own name.
fluent_name(F, F) :- fluent_in_use(F), not attribute_named(F, _).

%! {F} is stated, and a rule, a requirement or a question reads it.
fluent_heeded(F) :- fluent_read(_, P, _), reads_fluent(P, F).

%! {F} is an approval, which need not be given or read.
approval_fluent(F) :- fluent_in_use(F), F = approved(_, _).

%! {Name} is read here, and no evidence or event gives it a value
slip(W, Name, unstated_fluent) :- fluent_needed(W, P), not reads_fluent(P, _), fluent_name(P, Name), Name != _any,
    not approval_fluent(P).

%! {Name} is stated, so it may be what an unstated fluent was meant to be.
may_be_meant(unstated_fluent, Name) :- slip(_, _, unstated_fluent), stated_value(F, _), fluent_name(F, Name).
