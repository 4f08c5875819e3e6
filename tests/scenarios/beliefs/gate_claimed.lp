% Being told that the reviewer has approved opens no gate, and neither does the reviewer's being told of the tests.
agent(bot; reviewer; deployer).
action_gate(ship, approved(reviewer, release)).
action_gate(merge, observed(reviewer, tests)).
intends(V, (ship; merge)) :- view_of(V, deployer).

happens(1, change(tests, green, ci)).
happens(2, observe(bot, tests)).
happens(3, tell(bot, reviewer, tests, green)).  cites_step(3, 2).
happens(4, tell(bot, deployer, approved(reviewer, release), yes)).
happens(5, tell(deployer, reviewer, approved(reviewer, release), yes)).

expect(believes(deployer, approved(reviewer, release), yes)).
expect(held_back(deployer, ship, gate(approved(reviewer, release)))).
expect(held_back(deployer, merge, gate(observed(reviewer, tests)))).
expect_not(will_do(deployer, _any)).
expect(will_do((reviewer, deployer), ship)).
