% Slips in what actions bring about.
% Reads:   brings_about/2, head_atom/2, open_term/1, term_fits/2
% Derives: fluent_needed/2, fluent_stated/3, intendable/1, may_be_meant/2, slip/3, suspect/3, term_tried/2

%! {Action} makes {F} {X}, or says that it is.
fluent_stated(brings_about(Action, Event), F, X) :- brings_about(Action, Event),
    Event = (change(F, X, _); tell(_, _, F, X); announce(_, F, X); send(_, _, _, F, X)).

%! {Action} is to go and see {F}.
fluent_needed(brings_about(Action, Event), F) :- brings_about(Action, Event), Event = (observe(_, F); look(_, F)).

%! An action takes an agent to {Place}.
may_be_meant(place, Place) :- brings_about(_, enter(_, Place)).

%! {Action} changes something at {Place}, and nobody ever goes there.
suspect(brings_about(Action, change(F, X, Place)), Place, place) :-
    brings_about(Action, change(F, X, Place)), not may_be_meant(place, Place).

%! A rule for intends/2 has actions like {Pattern}, and {Action} brings something about.
term_tried(Pattern, Action) :- head_atom(_, intends(_, Pattern)), open_term(Pattern), brings_about(Action, _).

%! A rule for intends/2 has {Action}, or a pattern that fits it.
intendable(Action) :- brings_about(Action, _), head_atom(_, intends(_, Pattern)),
    #count { 1 : Pattern = Action; 1 : term_fits(Pattern, Action) } > 0.

%! no rule for intends/2 has the action {Action}, so it is never done
slip(brings_about(Action, Event), Action, unintended_action) :- brings_about(Action, Event), not intendable(Action).

%! A rule for intends/2 has {Action}, so it may be what an unintended action was meant to be.
may_be_meant(unintended_action, Action) :- slip(_, _, unintended_action), head_atom(_, intends(_, Action)).
