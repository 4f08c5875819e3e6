% A prediction is judged by the peer's first turn after it. Taking no side is no miss.
option(north; south). expert((ann; bob; cy; di; ed), tech).
routed(1, speak(cy)).  logged(1, cy, prefer(south)).
routed(2, speak(ann)). logged(2, ann, predict((bob; cy; di; ed), favours(north))).
routed(3, speak(bob)). logged(3, bob, prefer(south)).
routed(4, speak(cy)).  logged(4, cy, reconsider(south, north)).
routed(5, speak(di)).  logged(5, di, pass).
routed(6, speak(cy)).  logged(6, cy, reconsider(north, south)).
routed(7, speak(di)).  logged(7, di, prefer(south)).
setting(max_turns(0)).

expect(finding(missed_prediction(bob, 3, favours(north)), note); addressed(missed_prediction(bob, 3, _any), ann)).
expect_not(finding(missed_prediction((cy; di; ed), _any, _any), _any)).
