% Doubt of one statement is private, and a receipt goes no deeper than the sender's view of the hearer's view of it.
agent(ann; bob).

happens(1, send(m, ann, bob, price, 10)).
happens(2, deliver(m)).
happens(3, ack(m)).
happens(4, tell(ann, bob, price, 20)).  doubts(bob, 4).

expect(believes((bob; (bob, ann)), price, 10)).
expect(believes(((ann, bob); ((bob, ann), bob)), price, 20)).
expect(believes_at(((ann, bob), ann), price, 10, 3)).
expect(unknown_at((((ann, bob), ann), bob), price, 3)).
expect(unknown(ann, price)).
