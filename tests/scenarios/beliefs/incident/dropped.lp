% The measurement is sent and never arrives: the monitor pages on, and the deployment agent expects it to.
#include "common.inc".

happens(100, send(recovery, deploy, monitor, errors, 3)).  cites_step(100, 90).

expect(stale_belief(monitor, errors)).
expect(will_do((monitor; (deploy, monitor)), page)).
expect_not(will_do(monitor, close)).
