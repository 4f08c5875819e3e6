% Bob thinks that Cy knows the gate is open. Ann has told Cy otherwise, and knows that Bob will not bring it up.
option(north).  expert(ann, money).  expert(bob, roads).  expert(cy, cargo).
rules_out(V, north) :- believes(V, gate, shut).

happens(1, enter(ann, depot)).  happens(2, enter(bob, depot)).  happens(3, enter(cy, depot)).
happens(4, change(gate, open, depot)).
happens(5, tell(ann, cy, gate, shut)).

expect_at(1, (move(ann, correct(cy, gate, open)); move(ann, predict(bob, news)))).
