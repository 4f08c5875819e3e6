option(north). expert(ann, tech). expert(bob, market).
routed(1, speak(ann)). logged(1, ann, pass).
routed(2, speak(bob)). logged(2, bob, prefer(north)).
routed(3, integrate).  logged(3, integrator, report(unheard(north, market))).
setting(no_critic).

expect_at(4, move(bob, (pass; cannot_answer(about(north, market))))).
expect(chosen(north)).
