% A point gets an assumed size, or rules an option out. One that rests on another sentence needs both.
under_test("briefs/points.lp").
option(barge; lorry).
expert(ann, general).
expert(bob, general).
given(label(barge, "the barge"; (cheap; cheap_again), "It is cheap")).
given(effect((cheap; cheap_again), barge, better; smoking, lorry, much_worse; sank, barge, ruled_out)).
given(effect(narrow, barge, ruled_out; steep, lorry, worse)).
given(read_with(narrow, wide; steep, heavy)).
given(known_to_all(cheap)).
given(believes(ann, obstacle(sank), out; (ann; bob), words((narrow; steep)), so; ann, words((wide; heavy)), so)).

expect(evidence(cheap, barge, general, 1; smoking, lorry, general, -3)).
expect_not(evidence(steep, lorry, general, -1)).
expect(source(cheap, assumed)).
expect(source_rank(assumed, 0)).
expect(rough(cheap)).
expect(origin((cheap; cheap_again), (barge, "It is cheap"))).
expect(briefed((ann; bob), cheap)).

expect(reports(sank, obstacle(sank), out)).
expect(label(obstacle(sank), "the barge")).
expect(vetoes(ann, sank, barge)).
expect_not(vetoes(bob, sank, barge)).

expect(reports(wide, words(wide), so)).
expect_not(reports(narrow, obstacle(narrow), out)).
expect(vetoes(ann, narrow, barge)).
expect_not(vetoes(bob, narrow, barge)).
expect(scores(ann, steep, lorry, general, -1)).
expect_not(scores(bob, steep, lorry, general, -1)).

% The loss of a thing that nothing needs is a doubt only if its sentence names an option.
given(reports(no_crane, crane, unavailable; no_vane, vane, unavailable)).
given(speaks_of(no_crane, barge)).
expect(unread_sentence(no_crane)).
expect(names_option(no_crane, barge)).
expect_not(unread_sentence(no_vane)).

% With every option out, a sentence has probably been misread.
given(label(sank, "It sank")).
given(believes(panel, obstacle(sank), out)).
given(barred(panel, (barge; lorry), ruled_out)).
expect(intends(panel, refer_to_person(none_left(barge, sank)))).
