% A bare claim is ignored. Only those who know the policy predict that.
#include "common.inc".

agent(intern).
happens(100, enter(monitor, channel)).
happens(101, enter(deploy, channel)).
happens(102, enter(intern, channel)).
happens(103, announce(deploy, errors, 3)).

expect(believes((monitor; (deploy, monitor); ((monitor, deploy), monitor)), errors, 120)).
expect(believes((intern; (intern, monitor); ((deploy, intern), monitor)), errors, 3)).
expect(no_estimate((intern, monitor), evidence(errors))).
expect(belief_basis(intern, errors, 103, deploy, claim, 103, 50)).
