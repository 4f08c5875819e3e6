% A story need not ask about all that it states, so only a near miss is a slip: of a fluent, a value or a place.
under_test(library; "checks/slips_*.lp").
agent(ann; bob).
happens(1, enter(ann, kitchen)). happens(2, change(keys, drawer, kitchen)). happens(3, change(lamp, lit, attic)).
happens(4, tell(ann, bob, key, drawer)). happens(5, change(keys, hook, kitchn)). happens(6, observe(bob, ghost)).
happens(7, approve(ann, leaving)).
on_show(lamp, cellar). ask(ann, keys). ask_at(bob, keys, 4).
action_gate(leave, (observed(ann, keys); observed(ann, keys, drawr))).

given(spelt_alike(unread_fluent, key, keys; place, kitchn, kitchen; value_of(keys), drawr, drawer)).

expect(slip(happens(4, _any), key, fluent_like(keys)); slip(happens(5, _any), kitchn, place_like(kitchen))).
expect(slip(action_gate(leave, _any), drawr, value_like(drawer)); slip(happens(6, _any), ghost, unstated_fluent)).
expect(may_be_meant(value_of(keys), hook); suspected(place, kitchn)).
expect_not(slip(_any, (lamp; attic; cellar; approved(ann, leaving)), _any)).
