% A policy's inputs change as it declares, and in any way where it declares nothing.
under_test("audit/inputs.lp").
given(next(speak(ann))).
given(policy_input(signed; draft; funded; paused; weather)).
given(before(draft; funded; paused); after(draft; funded; weather)).
given(input_change(speak(ann), sets, signed)).
given(input_change(speak, clears, draft)).
given(input_change(review, clears, funded)).
given(input_change(any, may_clear, paused)).

expect(must(signed; funded); may(paused; weather); breach(signed, missing); breach(draft, present)).
expect_not(must(draft; paused; weather); may(draft); breach((funded; paused; weather), _any)).
