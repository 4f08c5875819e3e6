% What one more fact would do to the options. The view adding(E) has the panel's facts and those of E, and no points.
% Reads:   barred/3, fails/3, in_hand/2, mitigation/2, out_for_panel/1, relevant/2, rules_out/2, says/3, simulated/1,
%          undermines/2, unsaid/2
% Derives: completes/3, counts_out/2, credits/2, delayed/2, goes_by/4, hastened/3, leads_to_bar/3, tried/1, would_bar/2,
%          would_clear/2

%! {V} is being simulated, and has in hand {E}, which gives a fact.
tried(E) :- simulated(V), in_hand(V, E), says(E, _, _).

%! {E} is being tried, and says that {F} is {X}.
goes_by(adding(E), F, X, E) :- tried(E), says(E, F, X).

%! The panel has from {D} that {F} is {X}, and {E} does not speak of it.
goes_by(adding(E), F, X, D) :- tried(E), goes_by(panel, F, X, D), not says(E, F, _).

%! The mitigation {M} stands, whether or not {E} is added.
credits(adding(E), M) :- tried(E), credits(panel, M), mitigation(M, _).

%! With {E}, {O} would be ruled out, which it is not yet.
would_bar(E, O) :- rules_out(adding(E), O), not rules_out(panel, O).

%! With {E}, {O} would fail {Q}, which it does not yet.
would_bar(E, O) :- fails(adding(E), O, Q), not fails(panel, O, Q).

%! {O} is ruled out, and with {E} it would not be.
would_clear(E, O) :- tried(E), rules_out(panel, O), not rules_out(adding(E), O).

%! For {V}, {O} is ruled out or fails a requirement.
counts_out(V, O) :- simulated(V), barred(V, O, (ruled_out; fails(_))).

%! {E} would bar {O}, and {V} too counts {O} out.
completes(V, E, O) :- unsaid(V, E), would_bar(E, O), counts_out(V, O).

%! {V} counts {O} out and the panel does not. No one fact of {V}'s would do it, so {E} may be one of several.
leads_to_bar(V, E, O) :- counts_out(V, O), not out_for_panel(O), not completes(V, _, O),
    unsaid(V, E), #count { 1 : says(E, _, _); 1 : undermines(E, _) } > 0.

%! {V} has {E}, which completes a bar on {O}.
hastened(V, E, rank_bar) :- completes(V, E, O).

%! {V} has {E}, which would put {O} back in the running, where {V} too has it.
hastened(V, E, rank_bar) :- unsaid(V, E), simulated(V), would_clear(E, O), not counts_out(V, O).

%! {V} has {E}, which may be one of the facts that bar {O}.
hastened(V, E, rank_towards_bar) :- leads_to_bar(V, E, O).

%! {E} would seem to bar {O}, and {V} knows better, so the rest has to come first.
delayed(V, E) :- unsaid(V, E), simulated(V), would_bar(E, O), not counts_out(V, O).

%! {E} gives no fact, and speaks only of options that are out, such as {O}.
delayed(V, E) :- unsaid(V, E), relevant(E, about(O, _)), out_for_panel(O), not says(E, _, _),
    out_for_panel(P) : relevant(E, about(P, _)).
