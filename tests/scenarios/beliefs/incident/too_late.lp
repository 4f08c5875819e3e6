% One step later the measurement is too old, and the deployment agent, which knows the policy, predicts that.
#include "common.inc".

happens(100, send(recovery, deploy, monitor, errors, 3)).  cites_step(100, 90).
happens(141, deliver(recovery)).
happens(142, ack(recovery)).

expect(will_do((monitor; (deploy, monitor)), page)).
expect(believes((monitor, deploy), errors, 3)).
