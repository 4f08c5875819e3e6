% An expert with weights of its own says so when it changes its mind.
under_test("experts/reasons.lp"). agent(ann).
given(position(ann, reconsider(north, south)); total(ann, north, 3); total(ann, south, 8); own_weight(ann, market, 2)).

expect(wording(reconsider(north, south), because(2, 8, 3))).
