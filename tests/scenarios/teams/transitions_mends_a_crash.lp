% Approved code crashes once, and the debugger sends it straight back.
setting(policy(transitions)).
given(2, signal(says("APPROVE"))).  given(3, signal(says("ERROR"))).  given((3; 5), pick(speak(executor))).

expect_at(4, next(speak(debugger))).  expect_at(6, next(conclude)).
