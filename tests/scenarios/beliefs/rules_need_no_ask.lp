% A view is worked out if a rule reads it: by name, by a pattern, or through the scenario's own predicates.
agent(ann; bob; cy).

happens(1, enter(ann, room)).
happens(2, enter(bob, room)).
happens(3, change(ball, box, room)).

named :- believes((ann, bob), ball, box).
informed(V) :- believes(V, ball, _).
lost(V, F) :- unknown(V, F).
credits_bob(A) :- believes((A, bob), ball, box).
shared(A, B) :- believes((A, B), ball, box), agent(A), A != B.
credited_by_ann(B) :- believes((ann, B), ball, box).
watch((((bob, ann), bob), ann)).
watched(V) :- watch(V), informed(V).
equal :- V = ((((ann, bob), ann), bob), ann), informed(V).

expect(named).
expect(informed((ann; bob))).
expect(lost(cy, ball)).
expect(credits_bob((ann; bob))).
expect_not(credits_bob(cy)).
expect(credited_by_ann(bob)).
expect(shared(bob, ann)).
expect(watched((((bob, ann), bob), ann))).
expect(equal).
expect(informed(((ann, bob), ann))).
expect_not(informed(((ann, cy), ann))).
