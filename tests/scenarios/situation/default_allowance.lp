% Ten turns, two for each item, and one for each option and each requirement of it.
option(north; south). expert(ann, tech). requirement(safe, tech).
evidence((rock; road; rail), north, tech, 1).  % intended
setting(max_turns(0)).

expect(turns_allowed(20)).
