% Bob was expected to take up five things. It is no miss if he did, or if someone else had by then.
option(north). expert((ann; bob; cy), tech).
evidence((said; preempted; later), north, tech, 1). briefed((bob; cy), (said; preempted; later)).
routed(1, speak(ann)). logged(1, ann, (predict(bob, takes_up(said; preempted; later; why; how)))).
routed(2, speak(cy)).  logged(2, cy, claim(preempted)).
routed(3, speak(bob)). logged(3, bob, (claim(said); cannot_answer(why))).
routed(4, speak(bob)). logged(4, bob, (claim(later); cannot_answer(how))).
setting(max_turns(0)).

expect(finding(missed_prediction(bob, 3, takes_up(later; how)), note)).
expect_not(finding(missed_prediction(_any, _any, takes_up(said; preempted; why)), _any)).
