% Two options are level. Both are logged as ahead, and the transcript says it once.
option(ash; yew). expert(ann, health).
evidence(trial, (ash; yew), health, 2). briefed(ann, trial).
routed(1, speak(ann)). logged(1, ann, claim(trial)). routed(2, review).

expect_at(3, (move(integrator, ahead((ash; yew), 2)); muted(ahead(yew, 2)))).
expect_not_at(3, muted(ahead(ash, 2))).
