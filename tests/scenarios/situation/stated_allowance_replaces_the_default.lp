option(north). expert(ann, tech). allowance(12).
routed(1..11, speak(ann)). logged(1..11, ann, pass).
setting(max_turns(0)).

% The default would have been 11.
expect_not(spent(ann)).
