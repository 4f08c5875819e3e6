% Two engineers cannot settle whether an old bridge can be repaired, and escalate.
%
% The bridge and all figures are invented. Two load tests of the same day disagree, and neither is the better source.

topic("Should the county repair the mill bridge, or replace it?").

option(repair).   label(repair, "repair").
option(replace).  label(replace, "replacement").

expert(inspector, structure).  label(inspector, "the inspector").
expert(planner, money).        label(planner, "the planner").
expert(planner, traffic).

requirement(lorries, structure).  label(lorries, "the 40-tonne load requirement").
threshold(lorries, load, at_least(40)).  label(load, "safe tonnage").

attribute(county_test, repair, load, 44).      label(county_test, "the county's load test").
attribute(insurer_test, repair, load, 31).     label(insurer_test, "the insurer's load test").
source((county_test; insurer_test), measurement).
dated((county_test; insurer_test), 2025).
attribute(design_study, replace, load, 60).    label(design_study, "the design study").
source(design_study, model).

evidence(estimate, repair, money, 5).          label(estimate, "the cost estimate").
evidence(closure, replace, traffic, -2).       label(closure, "a year's closure").
evidence(service_life, replace, structure, 4). label(service_life, "an eighty-year service life").

briefed(planner, (county_test; estimate; closure)).
briefed(inspector, (insurer_test; design_study; service_life)).
