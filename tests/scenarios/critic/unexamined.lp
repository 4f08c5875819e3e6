% An option is examined once evidence, an attribute or a rule's score speaks of it. One that is ruled out need not be.
option(scored; doubted; measured; inferred; excluded; ignored). expert(ann, tech).
evidence(rock, scored, tech, 1). attribute(tape, measured, width, 3). reports(gauge, tide, low).  % intended
evidence(rumour, doubted, tech, 1). undercuts(audit, rumour).
evidence(unsaid, ignored, tech, 1). attribute(unsaid_tape, ignored, width, 3).
scores(V, dry, inferred, tech, 1) :- believes(V, tide, low).
rules_out(V, excluded) :- believes(V, tide, low).
briefed(ann, (rock; tape; gauge; rumour; audit; unsaid; unsaid_tape)).
routed(1, speak(ann)). logged(1, ann, claim(rock; tape; gauge; rumour; audit)).
setting(max_turns(0)).

expect(finding(unexamined(ignored), query); addressed(unexamined(ignored), ann)).
expect_not(finding(unexamined(scored; doubted; measured; inferred; excluded), _any)).
