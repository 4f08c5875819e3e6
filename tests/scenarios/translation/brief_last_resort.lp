% The last option is not chosen by default if a grave point, whose size is only assumed, outweighs what is for it.
under_test("briefs/points.lp").
option(barge; lorry).
given(effect((smoking; old_leak; unsaid), lorry, much_worse; slow, lorry, worse; sank, barge, ruled_out); defeated(old_leak)).
given(barred(panel, barge, ruled_out); total(panel, lorry, -4); accepted(smoking; slow)).

expect(intends(panel, refer_to_person(last_resort(lorry, smoking)))).
expect_not(intends(panel, refer_to_person(last_resort(lorry, (slow; old_leak; unsaid))))).
