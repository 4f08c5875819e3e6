% When a reading of a brief is too doubtful to act on. Each doubt quotes a sentence for a person to check.
% Reads:   accepted/1, attribute/4, barred/3, blocks/2, briefed/2, concerns/2, defeated/1, expert/2, foretells/4,
%          lifts/3, needs/3, option/1, prices/2, reports/3, skipped/2, speaks_against/3, speaks_for/3, threatens/3,
%          threshold/3, total/3, unplaced/1, unread/1, unsure/2
% Derives: ahead/1, favours_rival/3, intends/2, known_to_some/1, rival/2, standing/1, tells_against/2

#defined unread/1.    % unread(E): the sentence E could not be read.
#defined skipped/2.   % skipped(E, O): the sentence E names O, and was read as saying nothing of it.
#defined unplaced/1.  % unplaced(E): the sentence E tells of a trouble, and names no option.
#defined unsure/2.    % unsure(E, O): what E was read to say of O may be wrong.
#defined prices/2.    % prices(E, O): the sentence E gives the cost of O.
#defined blocks/2.
#defined concerns/2.
#defined lifts/3.
#defined needs/3.
#defined foretells/4.
#defined speaks_for/3.
#defined speaks_against/3.
#defined threatens/3.

%! Nothing bars {O}.
standing(O) :- option(O), not barred(panel, O, _).

%! Nothing bars {O}, and nothing else that stands has more points.
ahead(O) :- standing(O), total(panel, O, N), M <= N : standing(P), total(panel, P, M).

%! {O} is ahead, and nothing bars {P} either.
rival(O, P) :- ahead(O), standing(P), P != O.

%! {E} makes {O} impossible.
tells_against(E, O) :- blocks(E, O).

%! {E} says that {O} needs {Thing}, and {D} that it is unavailable.
tells_against((E; D), O) :- needs(E, O, Thing), reports(D, Thing, unavailable).

%! {E} says that with {O}, {Sign} is {Is}, and {D} that it is {Seen}.
tells_against((E; D), O) :- foretells(E, O, Sign, Is), reports(D, Sign, Seen), Seen != Is.

%! {E} gives the {Attribute} by which {O} fails {Q}.
tells_against(E, O) :- barred(panel, O, fails(Q)), threshold(Q, Attribute, _), attribute(E, O, Attribute, _).

%! {E} gives the cost of {O}, which is over the budget.
tells_against(E, O) :- barred(panel, O, over_budget), prices(E, O).

%! No option is left. Check {E}, which counts against {O}.
intends(panel, refer_to_person(all_barred(O, E))) :-
    tells_against(E, O), not defeated(E), not standing(_).

%! {E} could not be read, and might change the choice.
intends(panel, refer_to_person(unread(E))) :-
    unread(E).

%! {O} leads, but {E} speaks of it and was not understood.
intends(panel, refer_to_person(skipped(O, E))) :-
    skipped(E, O), rival(O, _).

%! {E} tells of a trouble that was tied to no option. Check whether it touches {O}.
intends(panel, refer_to_person(unplaced(O, E))) :-
    unplaced(E), rival(O, _).

%! {O} leads, but {E} may have been misread.
intends(panel, refer_to_person(unsure(O, E))) :-
    unsure(E, O), ahead(O), not blocks(E, O), not speaks_for(E, O, _), not defeated(E).

%! {P} would be in the running but for {E}, which may have been misread.
intends(panel, refer_to_person(unsure_bar(P, E))) :-
    unsure(E, P), blocks(E, P), accepted(E), ahead(O), O != P,
    total(panel, O, N), total(panel, P, M), M >= N, unsure(D, P) : tells_against(D, P).

%! No option was found to depend on what {E} says is unavailable. Check whether {O} does.
intends(panel, refer_to_person(loose_end(O, E))) :-
    reports(E, Thing, unavailable), accepted(E), not needs(_, _, Thing), ahead(O).

%! No option was found to be ruled out or borne out by {E}. Check whether {O} is.
intends(panel, refer_to_person(loose_sign(O, E))) :-
    reports(E, Sign, (present; absent)), accepted(E), not foretells(_, _, Sign, _),
    not foretells(E, _, _, _), rival(O, _).

%! {E} is a point against {O}, or for {P}, and its size is assumed.
favours_rival(E, O, P) :- rival(O, P), accepted(E),
    1 { speaks_against(E, O, _); threatens(E, O, _); speaks_for(E, P, _) }.

%! {O} leads, but not all knew {E} against it, and nothing says how much that weighs.
intends(panel, refer_to_person(hidden_flaw(O, E))) :-
    1 { speaks_against(E, O, _); threatens(E, O, _) }, not lifts(_, E, O), accepted(E), rival(O, _), known_to_some(E).

%! {A} knew {E} beforehand, and {B} did not, though no area sets them apart.
known_to_some(E) :- briefed(A, E), expert(B, _), not briefed(B, E), not concerns(E, _).

%! {O} leads {P} by at most one assumed point. Say how much {E} weighs.
intends(panel, refer_to_person(too_close(O, P, E))) :-
    favours_rival(E, O, P), total(panel, O, N), total(panel, P, M), N - M <= 1.
