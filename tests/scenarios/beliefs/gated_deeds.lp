% A deed is what the agent will do, so a gate holds it back. One deed opens the gate for another, and a letter is sent.
agent(clerk; boss; bank).
action_gate(pay, approved(boss, invoice)).
intends(V, pay) :- view_of(V, clerk), not did(clerk, pay, _).
intends(V, sign) :- view_of(V, boss).
brings_about(sign, approve(boss, invoice)).
brings_about(pay, send(order, clerk, bank, invoice, due)).

happens((1; 3; 4), act(clerk)).
happens(2, act(boss)).
happens(5, deliver(order)).

expect(did(boss, sign, 2); did(clerk, pay, 3); believes(bank, invoice, due)).
expect_not(did(clerk, pay, (1; 4))).
