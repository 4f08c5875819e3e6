% A new cut-off, reported figure or severity takes the place of the old.
under_test("queries/changes.lp").
given(stale_before(2023; 2010); stated_before(stale_before(2023))).
given(reports(scale, load, (8; 12)); stated_before(reports(scale, load, 8))).
given(attribute(sla, van, nines, (2; 4)); stated_before(attribute(sla, van, nines, 4))).
given(risk(rust, van, ops, (1; 3)); stated_before(risk(rust, van, ops, 1))).
given(reports(docket, load, 9); stated_before(reports(docket, load, 9))).

expect(gives_way(stale_before(2023); reports(scale, load, 8); attribute(sla, van, nines, 4); risk(rust, van, ops, 1))).
expect_not(gives_way(reports(docket, load, 9))).
