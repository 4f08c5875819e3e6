% The first edition gives no turns for a fluent of the story.
under_test("situation/progress.lp").
given(story_fluent(door); first_edition).

expect(turns_allowed(10)).
