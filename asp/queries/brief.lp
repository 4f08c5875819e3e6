% What a decision brief leaves unsaid. `moot translate brief` copies these rules to the end of its scenario.
% Reads:   concerns/2, expert/2, known_to_all/1, lifts/3, speaks_against/3, speaks_for/3, threatens/3
% Derives: briefed/2, evidence/4, mitigation/2, risk/4, sized/1, source/2, source_rank/2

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
