% A pass does not count once its speaker has spoken again.
option(north). expert(ann, tech).
routed(1, speak(ann)). logged(1, ann, pass).
routed(2, speak(ann)). logged(2, ann, prefer(north)).
setting(max_turns(0)).

expect_not(finished(ann)).
