% Bob says nothing of his position, so he still holds the one that he took before. Cy gives his up.
option(north; south). expert((ann; bob; cy), tech).
routed(1, speak(bob)). logged(1, bob, prefer(south)).
routed(2, speak(cy)).  logged(2, cy, prefer(south)).
routed(3, speak(ann)). logged(3, ann, predict((bob; cy), favours(north))).
routed(4, speak(bob)). logged(4, bob, pass).
routed(5, speak(cy)).  logged(5, cy, abstain(south)).
setting(max_turns(0)).

expect(finding(missed_prediction(bob, 4, favours(north)), note)).
expect_not(finding(missed_prediction(cy, _any, _any), _any)).
