% What tells against a piece of evidence in this case tells against the memory of it too.
option(north; south).
expert(ann, technical).
evidence((soil; rain), north, technical, 5).  % intended
evidence(sun, south, technical, 1).
undercuts(audit, soil).
evidence(drought, south, technical, 1).  conflicts(rain, drought).
briefed(ann, (sun; audit; drought)).

memory((soil; rain)).
remembered(recalled(q1, E), (evidence(recalled(q1, E), north, technical, 5); held(recalled(q1, E), "2025"))) :-
    memory(E).

expect(defeated(recalled(q1, (soil; rain)))).
expect(chosen(south)).
