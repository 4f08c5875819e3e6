% This case ranks an audit above a measurement, and a model below an opinion.
option(north). expert(ann, tech). source_rank(audit, 40). source_rank(model, 5).
reports(books, debt, high).  source(books, audit).
reports(meter, debt, low).   source(meter, measurement).
reports(sim, demand, high).  source(sim, model).
reports(hunch, demand, low). source(hunch, opinion).
briefed(ann, E) :- reports(E, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- reports(E, _, _).
setting(max_turns(0)).

expect(believes(panel, debt, high); believes(panel, demand, low)).
