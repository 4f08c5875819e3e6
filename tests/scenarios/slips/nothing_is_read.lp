% No rule reads any fluent, so the colour was not meant for one that is read.
under_test(library; "checks/slips_*.lp").
option(van).  expert(ann, ops).  attribute(photo, van, colour, red).  briefed(ann, photo).

expect(harmless(_any, colour, unread_fluent)).
