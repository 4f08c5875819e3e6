% An expert has been asked about an issue if it has had the floor since the issue was put.
option(north; south). expert(ann, tech). expert(bob, market). expert(cy, money).
routed(1, speak(ann)). logged(1, ann, ask(cy, (why; when))).
routed(2, speak(bob)). logged(2, bob, ask(ann, how)). logged(2, orchestrator, put(question(cy, (why; when)))).
routed(3, speak(cy)).  logged(3, cy, cannot_answer(when)).
setting(max_turns(0)).

expect(asked((bob; cy), question(cy, why))).
expect_not(asked(ann, _any); asked(_any, question(ann, how)); asked(_any, question(cy, when))).
% An issue is put on the record once.
expect(to_put(question(ann, how))).
expect_not(to_put(question(cy, _any))).
