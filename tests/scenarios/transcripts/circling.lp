% Two agents hand a task back and forth. Both have passed, and yet the team may not conclude.
setting((max_turns(0); no_critic; policy(team))).
expert(ann, role(1)). expert(bob, role(2)). outside_agent((ann; bob)).
routed((1; 4), speak(ann)). routed((2; 5), speak(bob)). routed(3, integrate).
logged((1; 4), ann, (assert(m1, point("Yours.")); ask(bob, handoff(m1)))).
logged((2; 5), bob, (assert(m2, point("No, yours.")); ask(ann, handoff(m2)))).
logged(2, bob, answer(m2, handoff(m1))). logged(4, ann, pass). logged(5, bob, pass).

expect(gap((circling(ann, bob); circling(bob, ann); repeating(ann, bob)))).
expect((finished((ann; bob)); next(escalate); reason(unsettled(circling(ann, bob))))).
