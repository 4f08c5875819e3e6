% Ann's favourite has to be certified, which is for bob to say.
option(north; south). expert(ann, tech). expert(bob, law).
requirement(certified, law). threshold(certified, certificate, equals(valid)).
evidence(rock, north, tech, 3).               briefed(ann, rock).
attribute(papers, north, certificate, valid). briefed(bob, papers).

expect_at(1, move(ann, ask(bob, whether(north, certified)))).
expect_at(2, move(bob, answer(papers, whether(north, certified)))).
% Whether south is certified could not change the decision.
expect(requirement_status(north, certified, met); requirement_status(south, certified, unknown); chosen(north)).
