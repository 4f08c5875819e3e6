% A rule may range over steps at which nothing happens.
agent(ann). happens(1, enter(ann, hall)). happens(10, change(lamp, on, hall)).
in_the_dark(T) :- T = 8..11, unknown_at(ann, lamp, T).

expect(in_the_dark(8; 9)).
expect_not(in_the_dark(10; 11)).
