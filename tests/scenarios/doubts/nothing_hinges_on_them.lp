% A stale risk, a dispute, an unknown cost and an unread sentence, all about the option that is far behind.
option(van; cart).  expert(ann, ops).  budget(9).  cost(van, 5).  stale_before(2020).
evidence(fast, van, ops, 9).  origin(fast, road_test).  evidence(roomy, van, ops, 1).  origin(roomy, brochure).
risk(rot, cart, ops, 1).  dated(rot, 2010).
evidence(cheap, cart, ops, 2).  evidence(dear, cart, ops, 1).  conflicts(cheap, dear).
unread_sentence(line_4).  names_option(line_4, cart).
said(fast; roomy; rot; cheap; dear).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, review).  logged(2, critic, flag(stale(rot), blocking)).  routed(3, conclude).

expect(chosen(van); remark(cart, _any, even_if_free); remark(van, _any, own_origin(fast, _any, roomy, _any))).
expect(remark(panel, _any, (either_way(rot; cheap); unread(line_4)))).
