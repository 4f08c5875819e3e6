% The van wins whether or not its old risk is real, so the panel buys what is best if it is.
option(van; cart).  expert(ann, ops).  expert(bob, repairs).  stale_before(2020).
evidence(fast, van, ops, 9).  evidence(cheap, cart, ops, 2).
risk(rust, van, ops, 3).  dated(rust, 2010).  mitigation(paint, rust).  cost(paint, 1).
briefed(ann, (fast; cheap; rust)).  briefed(bob, paint).
routed(1, speak(ann)).  logged(1, ann, (claim(fast; cheap); raise(rust))).
routed(2, review).  logged(2, critic, flag(stale(rust), blocking)).

expect(funded(van, full, 1); bought(paint); remark(panel, _any, if_it_stands(rust))).
