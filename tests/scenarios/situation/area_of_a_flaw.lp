% An issue about a claim concerns those areas of that claim which its addressee owns.
under_test("situation/issues.lp").
given(expert(ann; bob); expert(ann, (art; law; tax)); expert(bob, tech)).
given(relevant(memo, about(north, (law; tax; tech))); relevant(sketch, about(north, art))).
given(spoils(stale(memo), memo); spoils(circular(memo), memo); pending(stale(memo)); gap(dispute(memo))).
given(addressed((stale(memo); circular(memo); dispute(memo); contradiction(memo, other)), ann)).

expect(concerns((stale(memo); dispute(memo)), (law; tax)); open((stale(memo); dispute(memo)), law)).
expect_not(concerns(_any, (art; tech)); open(_any, (art; tax))).
expect_not(concerns((circular(memo); contradiction(memo, other)), _any)).
