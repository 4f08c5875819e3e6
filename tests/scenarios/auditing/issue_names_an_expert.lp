% An issue about two experts may be open while both are on the panel.
under_test("audit/issues.lp").
given(expert((ann; bob), tech); open(circling(ann, bob), panel)).

expect(about(circling(ann, bob), (ann; bob))).
