% A speaker takes sides and gives no figures, so the rules supply them.
option(harbour; ridge).
expert(ann, technical).
setting(max_turns(0)).

routed(1, speak(ann)).
logged(1, ann, assert(firm, speaks_for(ridge, technical))).
logged(1, ann, assert(silted, speaks_against(harbour, technical))).
logged(1, ann, assert(floods, threatens(harbour, technical))).

expect(total(panel, ridge, 1)).
expect(total(panel, harbour, -3)).
