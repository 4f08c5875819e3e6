% Citing what the speaker never saw. The flaw lapses when someone who has seen the evidence says it.
option(north). expert(ann, tech). expert(bob, market).
evidence((hearsay; confirmed; own), north, tech, 1). briefed(bob, (hearsay; confirmed)). briefed(ann, own).
routed(1, speak(ann)). logged(1, ann, claim(hearsay; confirmed; own)).
routed(2, review).     logged(2, critic, flag(unseen(ann, (hearsay; confirmed)), blocking)).
routed(3, speak(bob)). logged(3, bob, claim(confirmed)).
setting(max_turns(0)).

expect(finding(unseen(ann, hearsay), blocking); defeated(hearsay); accepted(confirmed)).
expect_not(finding(unseen(_any, (confirmed; own)), _any); open(unseen(_any, confirmed), _any)).
% Vouching for it is no repetition.
expect_not(finding(repetition(_any, _any, _any), _any)).
