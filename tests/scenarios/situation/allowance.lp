option(north). expert(ann, tech). expert(bob, market). allowance(2).
routed((1; 3), speak(ann)). logged((1; 3), ann, pass).
routed(2, speak(bob)).      logged(2, bob, pass).
setting(max_turns(0)).

% The limit on the whole discussion is only a backstop: three turns for each that an expert has, and the close.
expect(spent(ann); turn_backstop(13)).
expect_not(spent(bob)).
