% The measurement arrives on the last step at which it is fresh, and counts from then on.
#include "common.inc".

happens(100, send(recovery, deploy, monitor, errors, 3)).  cites_step(100, 90).
happens(140, deliver(recovery)).
happens(900, ack(recovery)).

expect(believes_at(monitor, errors, 120, 139)).
expect(believes_at(monitor, errors, 3, 140)).
expect(belief_basis(monitor, errors, 140, deploy, measurement, 90, 100)).
expect(belief_visible_to(monitor, errors, (monitor; deploy))).
expect(will_do((monitor; (deploy, monitor)), close)).
