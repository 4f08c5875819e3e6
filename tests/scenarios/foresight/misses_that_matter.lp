% Ann left the buyers to Bob, who neither spoke of them nor corrected Cy, and who stands against the leader.
option(north; south).  expert(ann, tech).  expert(bob, market).  expert(cy, law).
evidence(buyers, north, market, 2).  briefed((ann; bob), buyers).
evidence(rock, north, tech, 1).      briefed(cy, rock).

routed(1, speak(cy)).   logged(1, cy, claim(rock)).
routed(2, speak(ann)).  logged(2, ann, defer(bob, market)).
logged(2, ann, predict(bob, (takes_up(buyers); favours(north); corrects(cy, road)))).
routed(3, speak(bob)).  logged(3, bob, prefer(south)).

expect_at(4, move(critic, flag(missed_prediction(bob, 3, (takes_up(buyers); favours(north))), note))).
expect_at(4, move(critic, flag(missed_prediction(bob, 3, corrects(cy, road)), note))).
