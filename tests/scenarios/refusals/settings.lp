option(north). expert(ann, tech). allowance(0).
setting(no_tom; max_turns(3); policy(default); no_critc; edition(1; 2); tom_depth(1; 2)).

expect_refusal("setting(no_critc): a setting is no_tom, no_critic").
expect_refusal("an expert needs at least one turn").
expect_refusal("setting(edition(1)): the first edition is gone; delete this setting, or renew a saved test").
expect_refusal("setting(tom_depth(2)): there can be only one value, and the scenario also has tom_depth(1)").
