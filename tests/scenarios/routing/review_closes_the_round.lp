% The Critic speaks before the Integrator, and nobody has the floor twice in a round.
given(expert(ann, tech); spoke(ann); had_floor(ann); unreviewed; unintegrated).

expect(next(review)).
expect(reason(unreviewed)).
