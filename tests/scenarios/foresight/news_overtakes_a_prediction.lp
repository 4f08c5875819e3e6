% Ann expected Bob to favour north, and to take up the rent. Her own news and Cy's came first, so neither is a miss.
option(north; south).  expert(ann, tech).  expert(bob, market).  expert(cy, law).
evidence(rent, north, market, 1).  evidence(flood, north, tech, -4).  evidence(deed, north, law, 1).
undercuts(forgery, flood).
briefed((ann; bob), rent).  briefed(ann, flood).  briefed(cy, deed).  briefed(bob, forgery).

routed(1, speak(ann)).  logged(1, ann, (claim(flood); predict(bob, (favours(north); takes_up(rent))))).
routed(2, speak(bob)).  logged(2, bob, (undercut(forgery, flood); prefer(south); predict(cy, nothing))).
routed(3, speak(ann)).  logged(3, ann, ask(cy, about(north, law))).
routed(4, speak(cy)).   logged(4, cy, answer(deed, about(north, law))).
routed(5, conclude).

expect_not(finding(missed_prediction(_any, _any, _any), _any)).
