% The Integrator seldom closes, moves or replaces an issue, or brings one back.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/unusual.lp").
given(next(integrate); notes(closed_an_issue); fresh(issue, how)).
given(before(expert(ann, tech); spoke(ann); open((why; how; who), tech))).
given(after(expert(ann, tech); spoke(ann); open(why, law); open(how, tech); asked(ann, how))).

expect(unusual(integrator_adds; closed_by_an_officer; moved; replaced; reopened); by_choice).
