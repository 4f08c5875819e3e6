% Each fluent of the story adds four turns.
under_test("situation/progress.lp").
given(story_fluent(door)).

expect(turns_allowed(14)).
