% The later of two claims about one option from one origin is a copy.
option(north; south). expert(ann, tech). expert(bob, market).
evidence((report; article; visit), north, tech, 1). evidence(appendix, south, tech, 1).
origin((report; article; appendix), lab).
briefed(ann, report). briefed(bob, (article; appendix; visit)).
routed(1, speak(ann)). logged(1, ann, claim(report)).
routed(2, speak(bob)). logged(2, bob, claim(article; appendix; visit)).
setting(max_turns(0)).

expect(finding(repetition(article, report), note); addressed(repetition(article, report), bob)).
expect_not(finding(repetition((report; appendix; visit), _any), _any); finding(repetition(_any, appendix), _any)).
