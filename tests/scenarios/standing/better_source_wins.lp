% Measurement beats model beats opinion beats no source, however fresh the weaker is.
option(north). expert(ann, tech).
reports(gauge, tide, 1).   source(gauge, measurement). dated(gauge, 1).
reports(tables, tide, 2).  source(tables, model).      dated(tables, 9).
reports(sim, wind, 1).     source(sim, model).
reports(sailor, wind, 2).  source(sailor, opinion).
reports(farmer, rain, 1).  source(farmer, opinion).
reports(someone, rain, 2).
briefed(ann, E) :- reports(E, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- reports(E, _, _).
setting(max_turns(0)).

expect(accepted(gauge; sim; farmer); defeated(tables; sailor; someone)).
expect(believes(panel, (tide; wind; rain), 1)).
