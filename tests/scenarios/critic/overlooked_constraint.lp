% Speaking for an option that fails a requirement or costs too much, until the speaker thinks again.
option(dear; unsafe; fine). expert((ann; bob; cy; di), tech).
budget(10). cost(dear, 11). requirement(safe, tech). threshold(safe, faults, at_most(0)).
attribute(inspection, unsafe, faults, 2). briefed(ann, inspection).
routed(1, speak(ann)). logged(1, ann, (claim(inspection); prefer(unsafe))).
routed(2, speak(bob)). logged(2, bob, prefer(dear)).
routed(3, speak(cy)).  logged(3, cy, prefer(dear)).
routed(4, review).     logged(4, critic, flag(overlooked_constraint((bob; cy), dear, over_budget), query)).
                       logged(4, critic, flag(overlooked_constraint(ann, unsafe, fails(safe)), query)).
routed(5, speak(cy)).  logged(5, cy, prefer(dear)).
routed(6, speak(di)).  logged(6, di, prefer(fine)).
setting(max_turns(0)).

expect(addressee(overlooked_constraint(ann, unsafe, fails(safe)), ann)).
expect(addressee(overlooked_constraint(bob, dear, over_budget), bob)).
expect_not(finding(overlooked_constraint(di, _any, _any), _any); finding(overlooked_constraint(ann, dear, _any), _any)).
expect_not(finding(overlooked_constraint(ann, _any, over_budget), _any)).
% Cy has thought again, and insists. The budget still bars the option.
expect_not(open(overlooked_constraint(cy, _any, _any), _any); leading(dear)).
