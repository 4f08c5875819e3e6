% Helpers whose names a later release documents, and slips that it refuses.
option(pool; track).  expert(coach, sport).  expert(bursar, money).
evidence(lanes, pool, sport, 4).  briefed(coach, lanes).
evidence(upkeep, track, money, 2).  briefed(bursar, upkeep).
attribute(survey, pool, tiles, cracked).  briefed(bursar, survey).
rules_out(V, O) :- believes(V, (O, tiles), craked).

decider(nobody).  points_each(none).  brings_about(rain, mud).  did(coach, swim, 1).  bought(paint).
mine :- decider(_), points_each(_), brings_about(_, _), did(_, _, _), bought(_).
#show mine/0.
