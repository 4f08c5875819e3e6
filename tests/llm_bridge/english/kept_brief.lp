% Translated by oracle. Check each fact.
topic("The village has to pick a shelter before the storm arrives.").
option(mill).
label(mill,"the mill").
option(school).
label(school,"the school").
option(chapel).
label(chapel,"the chapel").
label(ines,"Ines").
expert(ines,general).
label(tomas,"Tomas").
expert(tomas,general).
area(general).

% The village has to pick a shelter before the storm arrives.

% The candidates are the mill, the school and the chapel.

% The mill has thick walls and its own generator.
speaks_for(point_1,mill,general).
label(point_1,"“The mill has thick walls and its own generator”").
known_to_all(point_1).

% The only road to the mill crosses the ford.
needs(point_2,mill,ford).
label(ford,"the ford").
label(need(mill,ford),"for the mill, the ford").
label(point_2,"“The only road to the mill crosses the ford”").
known_to_all(point_2).

% The school is a little cramped.
speaks_against(point_3,school,general).
label(point_3,"“The school is a little cramped”").
known_to_all(point_3).

% The chapel has plenty of blankets.
speaks_for(point_4,chapel,general).
label(point_4,"“The chapel has plenty of blankets”").
known_to_all(point_4).

% Ines rode out this morning and found the ford under two metres of water.
reports(point_5,ford,unavailable).
label(point_5,"“Ines rode out this morning and found the ford under two metres of water”").
briefed(ines,point_5).

% Tomas says that the chapel's roof fell in on Sunday and nobody is allowed inside.
blocks(point_6,chapel).
label(point_6,"“Tomas says that the chapel's roof fell in on Sunday and nobody is allowed inside”").
briefed(tomas,point_6).

% RULES: what the facts above mean, and what is ASSUMED where the brief is silent.

% What a decision brief leaves unsaid. `moot translate brief` copies these rules to the end of its scenario.

#defined speaks_for/3.
#defined speaks_against/3.
#defined threatens/3.
#defined lifts/3.
#defined concerns/2.
#defined known_to_all/1.

%! The brief gives no figure for {E}, so it is assumed to be worth 1 point to {O}.
evidence(E, O, Area, 1) :- speaks_for(E, O, Area).

%! The brief gives no figure for {E}, so it is assumed to cost {O} 1 point.
evidence(E, O, Area, -1) :- speaks_against(E, O, Area).

%! The brief gives no figure for {R}, so it is assumed to have severity 2.
risk(R, O, Area, 2) :- threatens(R, O, Area).

%! {M} answers {D}, which is a risk of {O}.
mitigation(M, D) :- lifts(M, D, O), threatens(D, O, _).

%! {E} speaks for an option.
sized(E) :- speaks_for(E, _, _).

%! {E} speaks against an option.
sized(E) :- speaks_against(E, _, _).

%! {E} threatens an option.
sized(E) :- threatens(E, _, _).

%! The size of {E} is assumed, and the transcript says so.
source(E, assumed) :- sized(E).

%! What is assumed loses a conflict with any measurement, model or opinion.
source_rank(assumed, 0).

%! {A} owns {Area}, and is assumed to have seen {E}.
briefed(A, E) :- expert(A, Area), concerns(E, Area).

%! The brief gives {E} to nobody in particular, so {A} is assumed to have seen it.
briefed(A, E) :- expert(A, _), known_to_all(E).

% What makes an option impossible, and what lifts that. E, D and M are points of the brief, and O is an option.

#defined blocks/2.   % blocks(E, O): E says that O is impossible.
#defined lifts/3.    % lifts(M, Trouble, O): M ends a trouble of O, which is a point or an unavailable thing.

%! {E} says that {O} is impossible.
reports(E, obstacle(E), impossible) :- blocks(E, O).

%! The obstacle in {E} goes by the name of {O}.
label(obstacle(E), Name) :- blocks(E, O), label(O, Name).

%! {E} makes {O} impossible.
vetoes(V, E, O) :- blocks(E, O), believes(V, obstacle(E), impossible).

%! {M} lifts {D}, which blocks {O}.
mitigation(M, D) :- lifts(M, D, O), blocks(D, O).

% Facts that matter only together: an option needs a thing, and the thing is unavailable.

#defined needs/3.    % needs(E, O, Thing): E says that O cannot do without Thing.
#defined lifts/3.

%! {E} says that {O} needs {Thing}.
reports(E, need(O, Thing), essential) :- needs(E, O, Thing).

%! {O} needs {Thing}, which is unavailable.
vetoes(V, want_of(Thing, O), O) :- needs(_, O, Thing), believes(V, need(O, Thing), essential),
    believes(V, Thing, unavailable).

%! What {O} is stopped by goes by the words of {D}, the first point to say that {Thing} is unavailable.
label(want_of(Thing, O), Words) :- needs(_, O, Thing), reports(D, Thing, unavailable), label(D, Words),
    D <= E : reports(E, Thing, unavailable).

%! {M} makes up for {Thing}, which {O} needs.
mitigation(M, want_of(Thing, O)) :- lifts(M, Thing, O), needs(_, O, Thing).

% When a reading of a brief is too doubtful to act on. Each doubt quotes a sentence for a person to check.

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
