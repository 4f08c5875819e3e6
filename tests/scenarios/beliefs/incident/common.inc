% The monitor's policy, and the incident up to the fresh measurement at step 90.
agent(monitor; deploy).
accepts_evidence(monitor, errors, measurement, 50).
has_goal(monitor, protect_customers).
knows_profile(deploy, monitor).

intends(V, page) :- pursues(V, protect_customers), believes(V, errors, N), N >= 50.
intends(V, close) :- pursues(V, protect_customers), believes(V, errors, N), N < 50.

happens(21, change(errors, 120, production)).
happens(30, observe(monitor, errors)).
happens(31, tell(monitor, deploy, errors, 120)).  cites_step(31, 30).
happens(42, change(errors, 3, production)).
happens(90, observe(deploy, errors)).
