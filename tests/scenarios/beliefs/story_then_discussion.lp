% A story comes before the discussion: what is said there replaces it, and the rest is kept. Nobody testifies
% here, so the panel does not learn of the fuel.
routed(1, speak(mate)).  logged(1, mate, claim(forecast)).  routed(2, conclude).
option(sail; stay).
expert(skipper, sea).  expert(mate, harbour).
evidence(fair_tide, sail, sea, 1).  briefed(skipper, fair_tide).
reports(forecast, wind, gale).      briefed(mate, forecast).

happens(1, change(wind, calm, quay)).
happens(2, observe(skipper, wind)).
happens(3, tell(skipper, mate, fuel, low)).

rules_out(V, sail) :- believes(V, wind, gale).
blind(V) :- unknown(V, fuel).

ask(panel, wind).

expect(believes((panel; mate; (skipper, mate)), wind, gale)).
% What the skipper saw outranks a bare report.
expect(believes((skipper; (skipper, skipper)), wind, calm)).
expect(believes_at(skipper, wind, calm, 3)).
expect(believes((mate; (skipper, mate)), fuel, low)).
expect(blind((panel; skipper))).
expect(unknown(panel, fuel)).
expect_not(blind(mate)).
expect(chosen(stay)).
