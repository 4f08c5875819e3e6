% The measurement arrives and its receipt does not: the monitor closes, to the deployment agent's surprise.
#include "common.inc".

happens(100, send(recovery, deploy, monitor, errors, 3)).  cites_step(100, 90).
happens(110, deliver(recovery)).

expect(will_do(monitor, close)).
expect(will_do((deploy, monitor), page)).
expect(wrong_prediction((deploy, monitor), (page; close))).
expect(wrong_about((deploy, monitor), errors)).
