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
threshold(lorries, load, at_least(40)).  label(load, "safe load in tonnes").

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

setting(edition(2)).
setting(tom_depth(2)).

% Turn 1.
expect_at(1, next(speak(inspector))).
expect_at(1, reason(opening(inspector))).
expect(logged(1,inspector,claim(insurer_test))).
expect(logged(1,inspector,claim(service_life))).
expect(logged(1,inspector,infer(fails(repair,lorries)))).
expect(logged(1,inspector,ask(planner,about(replace,money)))).

% Turn 2.
expect_at(2, next(speak(planner))).
expect_at(2, reason(expected(planner))).
expect(logged(2,planner,cannot_answer(about(replace,money)))).
expect(logged(2,planner,rebut(county_test,insurer_test))).
expect(logged(2,planner,claim(closure))).
expect(logged(2,planner,infer(readmits(repair)))).
expect(logged(2,planner,prefer(repair))).

% Turn 3.
expect_at(3, next(review)).
expect_at(3, reason(unreviewed)).
expect(logged(3,critic,flag(contradiction(county_test,insurer_test),query))).

% Turn 4.
expect_at(4, next(integrate)).
expect_at(4, reason(round_over)).
expect(logged(4,integrator,report(dispute(county_test)))).
expect(logged(4,integrator,report(unknown_requirement(repair,lorries)))).
expect(logged(4,integrator,report(unknown_requirement(replace,lorries)))).

% Turn 5.
expect_at(5, next(speak(inspector))).
expect_at(5, reason(issue(inspector,contradiction(county_test,insurer_test)))).
expect(logged(5,inspector,cannot_answer(contradiction(county_test,insurer_test)))).
expect(logged(5,inspector,answer(design_study,whether(replace,lorries)))).
expect(logged(5,inspector,prefer(replace))).

% Turn 6.
expect_at(6, next(speak(planner))).
expect_at(6, reason(expected(planner))).
expect(logged(6,planner,claim(estimate))).

% Turn 7.
expect_at(7, next(review)).
expect_at(7, reason(unreviewed)).

% Turn 8.
expect_at(8, next(integrate)).
expect_at(8, reason(round_over)).
expect(logged(8,integrator,ahead(replace,2))).
expect(logged(8,integrator,remind(dispute(county_test)))).
expect(logged(8,integrator,remind(unknown_requirement(repair,lorries)))).

% Turn 9.
expect_at(9, next(speak(inspector))).
expect_at(9, reason(expected(inspector))).
expect(logged(9,inspector,reconsider(replace,repair))).
expect(logged(9,inspector,pass)).

% Turn 10.
expect_at(10, next(speak(planner))).
expect_at(10, reason(expected(planner))).
expect(logged(10,planner,pass)).

% Turn 11.
expect_at(11, next(escalate)).
expect_at(11, reason(unsettled(dispute(county_test)))).

% The end.
expect_outcome(escalated).
expect(leading(replace)).
expect_not(chosen(_any)).
