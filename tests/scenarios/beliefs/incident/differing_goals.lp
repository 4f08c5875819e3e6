% A second monitor has the same evidence and another goal. The deployment agent misjudges it; the first has no idea.
#include "common.inc".

agent(auditor).
has_goal(auditor, keep_records).
has_goal((deploy, auditor), protect_customers).
intends(V, keep_open) :- pursues(V, keep_records), believes(V, errors, _).

happens(100, tell(deploy, monitor, errors, 3)).  cites_step(100, 90).
happens(101, tell(deploy, auditor, errors, 3)).  cites_step(101, 90).

expect(will_do(monitor, close)).
expect(will_do(auditor, keep_open)).
expect_not(will_do(auditor, close)).
expect(will_do((deploy, auditor), close)).
expect(wrong_estimate((deploy, auditor), goal)).
expect(no_estimate((monitor, auditor), goal)).
expect_not(will_do((monitor, auditor), (close; keep_open))).
