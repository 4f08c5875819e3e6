% One agent does nearly all the talking, one drops out, and one ignores a handoff. The user is not judged.
setting(max_turns(0)).
expert((user; ann; bob; cy; di), work). outside_agent((ann; bob; cy; di)).
routed(1, speak(user)). routed(2, speak(bob)). routed(3..8, speak(ann)). routed(9, speak(cy)).
turn_spoken(T, T, 10) :- routed(T, _).
turn_marked(3, handoff(di)). turn_marked(4, handoff(cy)). turn_marked(9, handoff(bob)).

expect(finding((silent(di); silent(bob, 2); dominating(ann, 6, 8); ignored_handoff(3, di)), note)).
expect_not(finding((silent(user, _any); silent(cy, _any); ignored_handoff((4; 9), _any)), _any)).
