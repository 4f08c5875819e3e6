% The Integrator sees the last news before anything is handed to a person.
given(expert(ann, tech); spoke(ann); finished(ann); unintegrated; open(doubt, law)).

expect(next(integrate)).
expect(reason(round_over)).
