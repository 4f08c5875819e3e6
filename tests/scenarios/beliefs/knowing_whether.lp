% Bob opens the safe in front of Ann, who cannot see into it. Cy has left, and still credits Bob with the old contents.
agent(ann; bob; cy).
happens(1, enter(bob, office)).
happens(2, enter(cy, office)).
happens(3, change(safe, full, office)).
happens(4, leave(cy)).
happens(5, change(safe, empty, vault)).
happens(6, enter(ann, office)).
happens(7, look(bob, safe)).

expect(believes(bob, safe, empty)).
expect(belief_basis(bob, safe, 7, first_hand, sighting, 7, 100)).
expect(unknown(ann, safe)).
expect(unknown((ann, bob), safe)).
expect(knows_whether((ann, bob), safe)).
expect(knows_whether(((bob, ann), bob), safe)).
expect(knows_whether(bob, safe)).
expect_not(knows_whether(ann, safe)).
expect_not(knows_whether((bob, ann), safe)).
expect(believes((cy, bob), safe, full)).
