% The van would win if it met both requirements, and the cart is not known to meet one.
option(van; cart).  expert(ann, ops).  requirement((safe; dry), ops).  evidence(fast, van, ops, 9).
meets(V, cart, dry) :- total(V, cart, _).
said(fast).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(gap(unknown_requirement(van, (safe; dry)))).
expect(supposing(_any, (meets(van, safe); fails(van); fails(cart, safe)))).
