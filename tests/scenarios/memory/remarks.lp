% A remark that had no figure is recalled with the assumed one.
option(north; south).
expert(ann, technical).

remembered(recalled(q1, 1), speaks_for(recalled(q1, 1), north, technical)).
remembered(recalled(q1, 2), speaks_against(recalled(q1, 2), south, technical)).
remembered(recalled(q1, 3), threatens(recalled(q1, 3), south, technical)).

expect(total(panel, north, 1)).
expect(total(panel, south, -3)).
