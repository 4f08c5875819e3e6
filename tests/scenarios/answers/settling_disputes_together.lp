% The van stays in front whichever one claim is right.
under_test(library; "queries/answers_open.lp").  given(at_rest).
option(van; truck).  expert(ann, ops).  evidence(cheap, van, ops, 5).
reports(scale, load, 12).  reports(docket, load, 8).  reports(plate, limit, 10).  reports(manual, limit, 15).
rules_out(V, van) :- believes(V, load, L), believes(V, limit, Most), L > Most.
briefed(ann, (cheap; scale; docket; plate; manual)).
routed(1, speak(ann)).  logged(1, ann, claim(cheap; scale; docket; plate; manual)).

expect(answer_settle(dispute(scale), _any, joint)).
expect_not(answer_settle(_any, _any, then(_any, _any))).
