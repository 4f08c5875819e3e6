% A real approval and a real look open the gates. Only those who know of them predict it.
agent(reviewer; deployer; guest; friend).
action_gate(ship, approved(reviewer, release)).
action_gate(merge, observed(reviewer, tests, green)).
action_gate(revert, observed(reviewer, tests, red)).
action_gate(sign_off, observed(reviewer, tests)).
intends(V, (ship; merge; revert; sign_off)) :- view_of(V, deployer).

happens(1, enter(reviewer, ci)).
happens(2, enter(friend, ci)).
happens(3, change(tests, green, ci)).
happens(4, approve(reviewer, release)).

expect(will_do((deployer; (reviewer, deployer)), (ship; merge; sign_off))).
expect_not(will_do(deployer, revert)).
expect(will_do((friend, deployer), merge)).
expect_not(will_do((friend, deployer), ship)).
expect_not(will_do((guest, deployer), _any)).
