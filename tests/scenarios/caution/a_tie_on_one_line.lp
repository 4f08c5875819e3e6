% Two reports tie on one fact that would bar the leader. The rest of each stands, and the dispute escalates.
option(van; cart).  expert(ann, safety).  expert(bob, price).
requirement(safe, safety).  threshold(safe, brakes, equals(sound)).
attribute(check, van, brakes, sound).  attribute(check, cart, brakes, sound).
attribute(quote, van, brakes, worn).   evidence(quote, van, price, 3).
briefed(ann, check).  briefed(bob, quote).

expect(accepted(check; quote); total(panel, van, 3); requirement_status(cart, safe, met)).
expect(contested(line((check; quote), (van, brakes))); gap(dispute(line(check, (van, brakes))))).
expect_outcome(escalated).
