% Assertions that back each other are a circle, unless one of them has a ground outside it.
option(north). expert(ann, tech).
reports(dig, soil, rock). reports((gauge; tables), tide, low). briefed(ann, (dig; gauge; tables)).  % intended
routed(1, speak(ann)).
logged(1, ann, assert((hen; egg; wall; roof; cited; echo), favours(north, tech, 1))).
logged(1, ann, (back(hen, egg); back(egg, hen))).
logged(1, ann, (back(wall, roof); back(roof, wall); back(dig, wall))).
logged(1, ann, (back(cited, echo); back(echo, cited); cite(cited, "the survey"))).
logged(1, ann, (back(tables, gauge); back(gauge, tables))).
setting(max_turns(0)).

expect(finding(circular(hen; egg), blocking)).
expect_not(finding(circular(wall; roof; cited; echo; gauge; tables), _any)).
