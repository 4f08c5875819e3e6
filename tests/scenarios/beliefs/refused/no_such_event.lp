% An event has one of the documented forms.
agent(a; b).
happens(1, enter(a)).
expect_refusal("this is not an event").
