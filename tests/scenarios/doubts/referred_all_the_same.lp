% Where the scenario's rules refer the matter to a person, no note says that the doubts make no difference.
option(van; cart).  expert(ann, ops).
evidence(fast, van, ops, 9).  evidence(cheap, cart, ops, 2).  evidence(dear, cart, ops, 1).  conflicts(cheap, dear).
said(fast; cheap; dear).
intends(panel, refer_to_person(price)).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, escalate).

expect(settled_anyway; questioned(cheap)).
expect_not(remark(panel, _any, either_way(_any))).
