% Default magnitudes for an assertion that takes a side and gives no figure, as one translated from English does.
% Reads:   asserted/2
% Derives: bears/4, hazard/4

#const assumed_remark_points = 1.
#const assumed_remark_severity = 2.

%! {C} speaks for {O}, by an assumed amount.
bears(C, O, Area, assumed_remark_points) :- asserted(C, speaks_for(O, Area)).

%! {C} speaks against {O}, by an assumed amount.
bears(C, O, Area, -assumed_remark_points) :- asserted(C, speaks_against(O, Area)).

%! {C} is a risk of {O}, of an assumed severity.
hazard(C, O, Area, assumed_remark_severity) :- asserted(C, threatens(O, Area)).
