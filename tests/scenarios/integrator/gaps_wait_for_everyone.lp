option(north). expert(ann, tech). expert(bob, market). requirement(safe, tech).
routed(1, speak(ann)). logged(1, ann, pass).
setting(max_turns(0)).

% Bob may yet fill them.
expect_not(gap(_any)).
