% What Bob can point at from his seat.
under_test(library; "queries/table.lp").
given((table_seat(bob); table_holds((loam; frost; levee; orders)))).

option(north).  expert(ann, soil).  expert(bob, market).
evidence(loam, north, soil, 5).  evidence(orders, north, market, 1).
risk(flood, north, soil, 2).  risk(frost, north, soil, 1).  mitigation(levee, flood).
briefed(ann, (loam; flood)).  briefed(bob, (loam; frost; levee; orders)).

routed(1, speak(ann); 2, escalate).
logged(1, ann, (claim(loam); raise(flood); assert(hunch, point("hm")); assert(slip, point("oh")); withdraw(slip);
    ask(bob, price))).

expect(table_claim(1, (loam; flood; hunch), ann)).  expect_not(table_claim(_any, slip, _any)).
expect((table_content(hunch, point("hm")); table_risk(flood); table_question(1, price))).
expect(table_item(levee, mitigate(levee, flood); frost, raise(frost); orders, claim(orders))).
expect_not(table_item(loam, _any)).
