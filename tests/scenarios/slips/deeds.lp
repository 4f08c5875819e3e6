% An action that no policy has is never done. What an action brings about counts as stated, or as read.
under_test(library; "checks/slips_*.lp").
agent(ann).
brings_about(wpie, change(data, gone, consol)).
brings_about(go(console), enter(ann, console)).
brings_about(peek, observe(ann, data)).

given(head_atom(1, intends(_any, (wipe; peek; go(_any)))); open_term(go(_any)); term_fits(go(_any), go(console))).

expect(slip(_any, wpie, unintended_action); may_be_meant(unintended_action, wipe); suspect(_any, consol, place)).
expect(term_tried(go(_any), go(console)); fluent_needed(_any, data)).
expect_not(slip(_any, (peek; go(console); data), _any)).
