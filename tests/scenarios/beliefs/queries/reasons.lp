% Each reason to ignore a statement, or not to act, has its clause. A story remarks on who spies and who misses.
under_test((library; "queries/beliefs.lp"; "queries/narration.lp"; "queries/reasons.lp")).
given(willed(ann, wait, 7); row_before(ann, run, taken); row_before(ann, wait, taken)).

agent(ann; bob; cy; dee).
distrusts(ann, dee).  doubts(bob, 2).
accepts_evidence(cy, road, sighting).  accepts_evidence(cy, tank, measurement, 0).
ignores_statement(dee, 5).
intends(V, wait) :- view_of(V, ann).
intends(V, go) :- view_of(V, bob).  has_capability(bob, stay).
action_gate(go, (approved(ann, trip); observed(bob, road); observed(bob, road, clear))).

happens(1, tell(dee, ann, road, clear)).  spies(cy, 1).
happens(2, tell(dee, bob, road, clear)).
happens(3, change(tank, full, car)).  misses(bob, 3).
happens(4, observe(ann, tank)).
happens(5, tell(ann, dee, tank, full)).
happens(6, tell(ann, cy, tank, full)).  cites_step(6, 4).
happens(7, act(ann)).

expect(clause(distrusts(dee); doubts; wrong_kind(claim); too_old(0); convention; incapable; evidence(road))).
expect(clause(gate(approved(ann, trip); observed(bob, road); observed(bob, road, clear)))).
expect(step_remark(1, _any, spies(cy)); step_remark(3, _any, misses(bob)); step_remark(6, _any, cites(4))).
expect(step_deed(7, ann, wait); given_up(ann, run)).
expect_not(given_up(ann, wait)).
