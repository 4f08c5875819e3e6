% A rule that reads the log has the doubts tested anew in every turn: here the dispute matters once Ann has passed.
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 3).  evidence(cheap, cart, ops, 2).
reports(scale, load, 12).  reports(docket, load, 8).  briefed(ann, (fast; cheap; scale; docket)).
rules_out(V, van) :- believes(V, load, 12), logged(_, ann, pass).

expect_outcome(escalated).
