% A monitor keeps paging after a rollback, until it gets evidence of a kind that it accepts.

agent(monitor; deploy).
label(errors, "the error rate").  label(version, "the version").  label(incident, "the incident").
label(close_incident, "close the incident").  label(console, "the console").
label(monitor, "the monitor").  label(deploy, "the deployment agent").

% Ten steps make a minute.
clock_label(20..29, "03:02").  clock_label(30..39, "03:03").    clock_label(40..49, "03:04").
clock_label(70..79, "03:07").  clock_label(90..99, "03:09").    clock_label(100..109, "03:10").
clock_label(110..119, "03:11").

% The monitor takes only a measurement at most five minutes old for the rate, and only a signed event for the rest.
accepts_evidence(monitor, errors, measurement, 50).
accepts_evidence(monitor, (version; incident), signed_event).
has_goal(monitor, protect_customers).
has_capability(monitor, (page; close_incident)).
knows_profile(deploy, monitor).

%! In {V}, errors are at {N} a minute, which calls for a page.
intends(V, page) :- pursues(V, protect_customers), believes(V, errors, N), N >= 50.

%! In {V}, errors are down to {N} a minute, so the incident can be closed.
intends(V, close_incident) :- pursues(V, protect_customers), believes(V, errors, N), N < 50.

% A bad release. The monitor measures the rate, and its alert reaches the deployment agent.
happens(20, change(version, v42, production)).
happens(21, change(errors, 120, production)).
happens(30, observe(monitor, errors)).
happens(31, tell(monitor, deploy, errors, 120)).              cites_step(31, 30).

% The rollback, which brings the rate down, though nobody measures that yet.
happens(40, enter(deploy, console)).
happens(41, change(version, v41, console)).                   evidence_kind(41, signed_event).
happens(42, change(errors, 3, production)).
happens(43, send(rollback, deploy, monitor, version, v41)).   cites_step(43, 41).
happens(44, deliver(rollback)).
happens(45, ack(rollback)).

% "The incident is fixed" is neither a measurement nor a signed event.
happens(70, tell(deploy, monitor, incident, fixed)).

% A fresh measurement, and its way to the monitor.
happens(90, observe(deploy, errors)).                         evidence_confidence(90, 98).
happens(100, send(recovery, deploy, monitor, errors, 3)).     cites_step(100, 90).
happens(110, deliver(recovery)).
happens(111, ack(recovery)).

ask((deploy, monitor), (errors; version; incident)).

% What holds.

expect(holds(errors,3)).
expect(holds(version,v41)).
expect(intends(monitor,close_incident)).
expect(intends((deploy,monitor),close_incident)).
expect(pursues(monitor,protect_customers)).
expect(pursues((deploy,monitor),protect_customers)).
expect(unknown(monitor,incident)).
expect(unknown((deploy,monitor),incident)).
expect(view_of(deploy,deploy)).
expect(view_of(monitor,monitor)).
expect(view_of((deploy,monitor),monitor)).
expect(will_do(monitor,close_incident)).
expect(will_do((deploy,monitor),close_incident)).
expect(belief_visible_to(deploy,errors,deploy)).
expect(belief_visible_to(monitor,errors,deploy)).
expect(belief_visible_to(monitor,errors,monitor)).
expect(belief_visible_to((deploy,monitor),errors,deploy)).
expect(belief_visible_to((deploy,monitor),version,deploy)).
expect(believes(deploy,errors,3)).
expect(believes(monitor,errors,3)).
expect(believes((deploy,monitor),errors,3)).
expect(believes((deploy,monitor),version,v41)).
expect(believes_at(monitor,errors,120,100)).
expect(believes_at(monitor,version,v41,44)).
expect(belief_basis(deploy,errors,90,first_hand,measurement,90,98)).
expect(belief_basis(monitor,errors,110,deploy,measurement,90,98)).
expect(belief_basis((deploy,monitor),errors,111,deploy,measurement,90,98)).
expect(belief_basis((deploy,monitor),version,45,deploy,signed_event,41,100)).
