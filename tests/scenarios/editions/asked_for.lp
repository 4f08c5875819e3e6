% The edition that a run asks for takes the place of the scenario's.
under_test("case/edition.lp").
given(edition_asked(1); setting(edition(2))).

expect(first_edition).
