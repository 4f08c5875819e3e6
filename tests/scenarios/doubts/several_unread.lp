% The open issues quote each unread sentence, so an outcome does not quote them all again.
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 9).  unread_sentence(line_4; line_5).
briefed(ann, fast).  routed(1, speak(ann)).  logged(1, ann, claim(fast)).
routed(2, conclude).

expect(gap(unread((line_4; line_5))); supposing(1, all_idle)).
expect_not(supposing(_any, idle(_any))).
