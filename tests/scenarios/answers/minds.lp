% An expert's mind is told by how it differs from what stands.
under_test(library; "queries/minds.lp").

option(north; south).  expert(ann, soil).  expert(bob, market).
evidence(brochure, south, soil, 2).  undercuts(audit, brochure).  reports(diary, ground, soft).
evidence((hunch; guess; rumour), north, soil, 0).  conflicts(hunch, guess).  undercuts(denial, rumour).
rules_out(V, south) :- believes(V, ground, soft).
briefed(ann, (audit; diary)).  briefed(bob, (brochure; hunch; guess; rumour; denial)).
routed(1, speak(bob)).
logged(1, bob, (claim((brochure; hunch; guess; rumour; denial)); assert(slip, point("oh")); withdraw(slip))).
reports(hearsay, ground, firm).  source(diary, measurement).  briefed(ann, hearsay).
logged(1, bob, predict(ann, (news; favours(north)))).

expect((mind_favours(ann, north; bob, south); mind_total(ann, south, 0; bob, south, 2); mind_bars(ann, south))).
expect((mind_keeps(ann, diary); mind_doubts(ann, brochure; bob, hunch); mind_believes(ann, ground, soft))).
expect(mind_shelves(ann, hearsay); mind_expects(bob, predict(ann, (news; favours(north))))).
expect(mind_standing(rumour, defeated; hunch, contested; slip, withdrawn)).
expect_not((mind_believes(bob, ground, _any); mind_doubts(bob, (brochure; rumour; slip)))).
