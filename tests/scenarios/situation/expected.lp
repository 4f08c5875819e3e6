% A peer is expected to have news until it passes.
option(north). expert((ann; bob; cy; di; ed), tech).
routed(1, speak(di)).  logged(1, di, pass).
routed(2, speak(ann)). logged(2, ann, predict((bob; cy; di; stranger), news)).
                       logged(2, ann, predict(ed, (nothing; favours(north)))).
routed(3, speak(cy)).  logged(3, cy, pass).
setting(max_turns(0)).

expect(expected(bob; di)).
expect_not(expected(ann; cy; ed; stranger)).
