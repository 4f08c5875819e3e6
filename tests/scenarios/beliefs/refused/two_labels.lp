% A step has one clock label.
agent(a; b).
clock_label(1..5, "9:00").  clock_label(5..9, "9:01").
expect_refusal("step 5 is also labelled").
