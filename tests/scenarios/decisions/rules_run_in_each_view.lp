% Before any talk, only the expert who holds both facts can draw the conclusion. The panel cannot until they are said.
option(barn). expert(ann, sales). expert(bob, site). expert(cy, site).
reports(box_office, tickets, 900). briefed((ann; cy), box_office).
reports(permit, capacity, 600).    briefed((bob; cy), permit).
rules_out(V, barn) :- believes(V, tickets, N), believes(V, capacity, M), N > M.
setting(max_turns(0)).

expect(rules_out(cy, barn)).
expect_not(rules_out((ann; bob; panel), barn)).
