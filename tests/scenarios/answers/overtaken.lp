% Ann expects Bob to favour north, and then herself brings up what turns him.
under_test(library; "queries/answers_predictions.lp").
given(at_rest).

option(north; south).  expert(ann, soil).  expert(bob, market).
evidence(loam, south, soil, 2).  briefed(ann, loam).
routed(1, speak(ann)).  logged(1, ann, (claim(loam); predict(bob, favours(north)))).
routed(2, speak(bob)).  logged(2, bob, prefer(south)).

expect(answer_overtaken(ann, 1, bob, favours(north), 2)).
