% The errors return while the good news is on its way. The monitor has seen that, and old news does not displace it.
#include "common.inc".

happens(100, send(recovery, deploy, monitor, errors, 3)).  cites_step(100, 90).
happens(95, change(errors, 200, production)).
happens(97, observe(monitor, errors)).
happens(110, deliver(recovery)).
happens(111, ack(recovery)).

expect(believes(monitor, errors, 200)).
expect(will_do(monitor, page)).
expect(stale_belief(deploy, errors)).
expect(will_do((deploy, monitor), close)).
expect(wrong_prediction((deploy, monitor), close)).
