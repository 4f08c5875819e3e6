% The Integrator brought up one side of a contradiction, and cannot be given the floor for it.
option(north). expert(zoe, tech).
remembered(recalled(earlier, survey), reports(recalled(earlier, survey), soil, clay)).
remembered(recalled(earlier, gauge), reports(recalled(earlier, gauge), tide, low)).
remembered(recalled(earlier, diary), reports(recalled(earlier, diary), tide, high)).
reports(dig, soil, rock). briefed(zoe, dig).
routed(1, speak(zoe)). logged(1, zoe, claim(dig)).
routed(2, integrate).  logged(2, integrator, recall(recalled(earlier, (survey; gauge; diary)))).
routed(3, review).     logged(3, critic, flag(contradiction(dig, recalled(earlier, survey)), query)).
logged(3, critic, flag(contradiction(recalled(earlier, diary), recalled(earlier, gauge)), query)).
setting(max_turns(0)).

expect(addressee(contradiction(dig, _any), zoe)).
expect(open(contradiction(recalled(earlier, diary), _any), panel)).
expect_not(addressee(_any, integrator)).
