% A loop is shown by the turns that it goes back to, and any other finding by the turns that it names.
under_test("queries/review.lp").
given((turn_of(ann, 1..9); looping(4); stretch(4, 4..6); again(4, 2); again(5, 3); again(6, 4); again(9, 6))).
given(finding((loop(4, 6); repeat(ann, 9, 6); silent(cy)), note)).

expect((quoted(loop(4, 6), 2, (2; 4; 6)); quoted(loop(4, 6), 3, (3; 5)))).
expect((quoted(repeat(ann, 9, 6), 6, 6); quoted(repeat(ann, 9, 6), 9, 9))).
expect_not((quoted(loop(4, 6), _any, 9); quoted(loop(4, 6), 4, _any); quoted(silent(cy), _any, _any))).
