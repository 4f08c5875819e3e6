% One who has not been checked goes to a person.
setting(policy(triage)).
given(1, signal(handoff(refunds))).

expect_at(2, next(escalate)).
