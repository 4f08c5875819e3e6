% A doubt about the reading goes to a person only where it could change the choice.
under_test("briefs/doubts.lp").
option(barge; lorry; train; cart).
given(total(panel, barge, 2; panel, lorry, 1; panel, train, 2; panel, cart, 0)).
given(barred(panel, (train; cart), ruled_out)).
given(blocks(strike, train; lame, cart)).
given(unsure(strike, train; lame, cart; slow, barge; quick, lorry)).
given(speaks_against(slow, barge, general)).
given(speaks_for(quick, lorry, general)).
given(expert((ann; bob), general)).
given(briefed(ann, slow)).
given(unread(garbled)).
given(unplaced(fire)).
given(skipped(aside, barge; remark, lorry)).
given(reports(shut, lock, unavailable; wet, damp, present)).
given(accepted(strike; lame; slow; quick; shut; wet)).

expect(intends(panel, refer_to_person(unread(garbled); skipped(barge, aside); unsure(barge, slow)))).
expect(intends(panel, refer_to_person(unsure_bar(train, strike); loose_end(barge, shut); loose_sign(barge, wet)))).
expect(intends(panel, refer_to_person(too_close(barge, lorry, (slow; quick)); hidden_flaw(barge, slow)))).
expect(intends(panel, refer_to_person(unplaced(barge, fire)))).
expect_not(intends(panel, refer_to_person(skipped(lorry, remark); unsure(lorry, quick); unsure_bar(cart, lame)))).
