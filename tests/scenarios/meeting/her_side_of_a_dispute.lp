% What is left to settle names the figure that the decider has and has not said.
under_test(library; "queries/answers_open.lp").
given(hinges_on(claim(hers))).
option(a).  expert(ann, plans).  expert(zoe, plans).  decider(zoe).
reports(hers, load, 44).  briefed(zoe, hers).
reports(theirs, load, 31).  briefed(ann, theirs).
rules_out(V, a) :- believes(V, load, 31).
routed(1, speak(ann)).  logged(1, ann, claim(theirs)).

expect(answer_settle(dispute(hers), _any, unsaid(hers, load, 44, zoe))).
