% Whatever the policy does, nothing is chosen that a doubt could change. A sentence that names no option may bar any.
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 9).  unread_sentence(line_4).  said(fast).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(gap(unread(line_4)); supposing(_any, idle(line_4)); outcome_has(1, 1, van, full)).
expect_not(chosen(_any); outcome_has(2, _any, _any, _any)).
