% Answers that the engine has fixed stay as they are in the gravest outcome.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(gravest); turns_out(warning(rot), falls); turns_out(fit(cart), met)).
option(cart).  expert(ann, ops).  risk(rot, cart, ops, 1).  rests_on(rot, hunch).  requirement(safe, ops).
briefed(ann, rot).  routed(1, speak(ann)).  logged(1, ann, raise(rot)).
routed(2, review).  logged(2, critic, flag(unsupported(rot, hunch), blocking)).

expect(eligible(panel, cart)).
expect_not(heeded(warning(rot))).
