% What is said in the discussion changes what an agent will do.
option(sail; stay). expert(skipper, sea). expert(lookout, sky).
reports(glass, storm, coming). briefed(lookout, glass).
evidence(fish, sail, sea, 1). briefed(skipper, fish).
rules_out(V, sail) :- believes(V, storm, coming).
has_goal(skipper, safety). has_capability(skipper, moor).
intends(V, moor) :- pursues(V, safety), believes(V, storm, coming).

expect(will_do(skipper, moor); chosen(stay)).
