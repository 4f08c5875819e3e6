% There is one limit on points.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
points_each(1; 2).
expect_refusal("the scenario also has points_each(1)").
