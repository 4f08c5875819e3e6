% The owner does not decline while it holds facts that may settle the question. Failing outweighs meeting.
option(north; south). expert(ann, tech). expert(bob, law). requirement(lawful, law).
evidence(rock, north, tech, 3). briefed(ann, rock).
reports(deed, title, clear). reports(writ, injunction, north). briefed(bob, (deed; writ)).
meets(V, O, lawful) :- believes(V, title, clear), option(O).
fails(V, O, lawful) :- believes(V, injunction, O).

expect_not(logged(_any, bob, cannot_answer(whether(north, lawful)))).
expect(requirement_status(north, lawful, failed); requirement_status(south, lawful, met); chosen(south)).
expect_not(requirement_status(north, lawful, met)).
