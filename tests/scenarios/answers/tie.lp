% Neither of two level options is said to be ahead.
under_test(library; "queries/answers_*.lp").
given(at_rest).

option(north; south).  expert(ann, soil).  routed(1, conclude).

expect((answer_state((north; south), tied); answer_why(north, 3, level(south)))).
expect_not(answer_why(_any, _any, ahead(_any, _any))).
