option(north). expert(ann, tech).
setting(max_turns(0)).

% There is nothing yet to review or to sum up.
expect_not(spoke(_any); finished(_any); had_floor(_any); spent(_any); expected(_any)).
expect_not(unreviewed; unintegrated; open(_any, _any)).
expect(next(speak(ann))).
