% Five guides pick a route, from facts that mean little until they are put together.
%
% The mountain and all figures are invented.

topic("By which route should the party climb tomorrow?").

option(couloir).  label(couloir, "the couloir").
option(ridge).    label(ridge, "the east ridge").
option(glacier).  label(glacier, "the glacier").

expert(forecaster, weather).  label(forecaster, "the forecaster").
expert(patroller, snow).      label(patroller, "the patroller").
expert(medic, health).        label(medic, "the medic").
expert(porter, supplies).     label(porter, "the porter").
expert(leader, time).         label(leader, "the leader").

evidence(guidebook, couloir, time, 5).  label(guidebook, "the guidebook").
evidence(guidebook, ridge, time, 1).
evidence(guidebook, glacier, time, 3).
%! {A}, like every expert, has read the guidebook.
briefed(A, guidebook) :- expert(A, _).

reports(snow_pit, weak_layer, buried).  briefed(patroller, snow_pit).
reports(bulletin, snowfall, 35).        briefed(forecaster, bulletin).
reports(bulletin, wind, 45).
reports(hut_log, snow_bridge, fallen).  briefed(leader, hut_log).
reports(check_up, frostbite, recent).   briefed(medic, check_up).
label(snow_pit, "the snow pit").  label(bulletin, "the weather bulletin").  label(hut_log, "the hut's log").
label(check_up, "the morning check-up").  label(weak_layer, "a weak layer").  label(snow_bridge, "the snow bridge").
label(snowfall, "the night's snowfall in cm").  label(wind, "the wind in km/h").
label(frostbite, "one climber's frostbite").

%! A fall of {Depth} cm on a buried weak layer will slide.
rules_out(V, couloir) :- believes(V, weak_layer, buried), believes(V, snowfall, Depth), Depth >= 30.

%! Without the snow bridge there is no way over the crevasse.
vetoes(V, crevasse, glacier) :- believes(V, snow_bridge, fallen).  label(crevasse, "the open crevasse").
mitigation(ladder, crevasse).  label(ladder, "a ladder").
evidence(ladder, glacier, supplies, -1).
briefed(porter, ladder).

%! A wind of {Speed} km/h is a danger to someone who has been frostbitten.
endangers(V, exposure, ridge, health, 2) :- believes(V, wind, Speed), Speed > 40, believes(V, frostbite, recent).

% The medic would give up time for safety.
cares(medic, health, 4).  cares(medic, time, 0).
