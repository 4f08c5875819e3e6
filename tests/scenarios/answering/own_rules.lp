% A file of own rules adds a finding, and the move that answers it. The log may already hold such a move.
option(north).  expert(ann, tech).  setting(rules("hearsay.inc")).
evidence((tip; hunch), north, tech, 1).  source((tip; hunch), opinion).  briefed(ann, (tip; hunch)).

routed(1, speak(ann)).  logged(1, ann, (claim(tip; hunch); vouch(hunch))).

expect(flagged(hearsay(tip)); logged(4, ann, vouch(tip)); chosen(north)).
expect_not(flagged(hearsay(hunch))).
