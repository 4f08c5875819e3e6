% The grounds of the veto are known to nobody on the panel.
option(north; south). expert(ann, law).
evidence(rock, north, law, 3). briefed(ann, rock).
reports(register, newts, present).  % intended
vetoes(V, habitat, north) :- believes(V, newts, present).

expect(chosen(north)).
