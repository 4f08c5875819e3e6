% News was expected of bob and cy, and a pass of di and ed. Flo has not had a turn since.
option(north). expert((ann; bob; cy; di; ed; flo), tech).
evidence((rock; road), north, tech, 1). briefed(bob, rock). briefed(di, road).
routed(1, speak(ann)). logged(1, ann, (predict((bob; cy; flo), news); predict((di; ed), nothing))).
routed(2, speak(bob)). logged(2, bob, claim(rock)).
routed(3, speak(cy)).  logged(3, cy, pass).
routed(4, speak(di)).  logged(4, di, claim(road)).
routed(5, speak(ed)).  logged(5, ed, pass).
setting(policy("reviews.lp")).

expect_at(6, move(critic, flag((missed_prediction(cy, 3, news); missed_prediction(di, 4, nothing)), note))).
expect_not_at(6, finding(missed_prediction((bob; ed; flo), _any, _any), _any)).
