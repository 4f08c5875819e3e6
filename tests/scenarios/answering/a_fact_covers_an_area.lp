% A fact about an option from the owner of an area leaves no gap there.
option(ash; yew).
expert(arborist, health).
attribute(trial, ash, blight, yes).  attribute(trial, yew, blight, no).  briefed(arborist, trial).
rules_out(V, O) :- believes(V, (O, blight), yes).

expect(chosen(yew)).
expect_not_at(_any, gap(unheard(_any, _any))).
