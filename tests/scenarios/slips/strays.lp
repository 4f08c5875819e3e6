% A mitigation that answers nothing, an origin and a place that are spelt almost as others, and a place apart.
under_test(library; "checks/slips_*.lp").
option(van).  expert(ann, safety).  tolerance(ann, 1).
risk(rust, van, saftey, 2).  mitigation(paint, (rust; rot; leak(van))).  origin(rust, lab; paint, labs).
briefed(ann, (rust; paint)).
happens(1, enter(ann, dok); 2, change(hull, firm, dock); 3, enter(ann, yard)).  on_show(hull, dock).

given(head_atom(1, vetoes(_any, leak(_any), van)); term_fits(leak(_any), leak(van))).
given(spelt_alike(origin, lab, labs; scene, dok, dock; area, saftey, safety)).

expect(slip(_any, rot, stray_mitigation); slip(_any, lab, origin_like(labs)); term_tried(leak(_any), rot)).
expect(slip(_any, dok, scene_like(dock)); slip(_any, yard, wrong_place(dock)); may_be_meant(area, safety)).
expect_not(slip(_any, (rust; leak(van)), _any); harmless(_any, saftey, _any)).
