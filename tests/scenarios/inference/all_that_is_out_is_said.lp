% One option is too dear, one fails the scenario's own test, and nobody knows about a third, which is far behind.
option(palace; shed; tent; hall).  expert(ann, site).
budget(5).  cost(palace, 9).  cost((shed; tent; hall), 2).
requirement(dry, site).
meets(V, O, dry) :- believes(V, (O, roof), sound).
fails(V, O, dry) :- believes(V, (O, roof), holed).
attribute(survey, (palace; hall), roof, sound).  attribute(survey, shed, roof, holed).
evidence(poll, palace, site, 9).  evidence(poll, hall, site, 2).
briefed(ann, (survey; poll)).

expect(logged(1, ann, (infer(fails(shed, dry)); prefer(palace)))).
expect(logged(3, integrator, (out(palace, over_budget); out(shed, fails(dry)); out(tent, unknown(dry))))).
expect(logged(4, ann, reconsider(palace, hall)); chosen(hall)).
