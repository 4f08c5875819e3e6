% News keeps its date, kind and confidence through any number of hands.
agent(ann; bob; cy; dee).
accepts_evidence(dee, level, certificate).

happens(1, change(level, 7, lab)).
happens(2, observe(ann, level)).         evidence_kind(2, certificate).  evidence_confidence(2, 90).
happens(3, send(m, ann, bob, level, 7)). cites_step(3, 2).
happens(4, deliver(m)).
happens(5, change(level, 9, lab)).
happens(6, observe(cy, level)).
happens(7, tell(bob, cy, level, 7)).     cites_step(7, 4).
happens(8, tell(cy, dee, level, 7)).     cites_step(8, 2).
happens(9, tell(cy, dee, level, 9)).     cites_step(9, 6).

expect(believes(cy, level, 9)).
expect(belief_basis(dee, level, 8, cy, certificate, 2, 90)).
