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

setting(edition(2)).
setting(tom_depth(2)).

% Turn 1.
expect_at(1, next(speak(forecaster))).
expect_at(1, reason(opening(forecaster))).
expect(logged(1,forecaster,claim(bulletin))).
expect(logged(1,forecaster,ask(medic,about(couloir,health)))).

% Turn 2.
expect_at(2, next(speak(leader))).
expect_at(2, reason(expected(leader))).
expect(logged(2,leader,claim(hut_log))).
expect(logged(2,leader,claim(guidebook))).
expect(logged(2,leader,infer(rules_out(glacier)))).
expect(logged(2,leader,ask(patroller,about(couloir,snow)))).

% Turn 3.
expect_at(3, next(speak(medic))).
expect_at(3, reason(expected(medic))).
expect(logged(3,medic,cannot_answer(about(couloir,health)))).
expect(logged(3,medic,claim(check_up))).
expect(logged(3,medic,ask(porter,about(couloir,supplies)))).

% Turn 4.
expect_at(4, next(speak(patroller))).
expect_at(4, reason(expected(patroller))).
expect(logged(4,patroller,answer(snow_pit,about(couloir,snow)))).
expect(logged(4,patroller,infer(rules_out(couloir)))).
expect(logged(4,patroller,prefer(ridge))).

% Turn 5.
expect_at(5, next(speak(porter))).
expect_at(5, reason(expected(porter))).
expect(logged(5,porter,cannot_answer(about(couloir,supplies)))).
expect(logged(5,porter,mitigate(ladder,crevasse))).
expect(logged(5,porter,infer(lifted(crevasse,glacier)))).
expect(logged(5,porter,prefer(glacier))).

% Turn 6.
expect_at(6, next(review)).
expect_at(6, reason(unreviewed)).
expect(logged(6,critic,flag(unaddressed_risk(exposure,ridge),note))).

% Turn 7.
expect_at(7, next(integrate)).
expect_at(7, reason(round_over)).
expect(logged(7,integrator,out(couloir,ruled_out))).
expect(logged(7,integrator,ahead(glacier,2))).

% Turn 8.
expect_at(8, next(speak(forecaster))).
expect_at(8, reason(expected(forecaster))).
expect(logged(8,forecaster,prefer(glacier))).
expect(logged(8,forecaster,pass)).

% Turn 9.
expect_at(9, next(speak(leader))).
expect_at(9, reason(expected(leader))).
expect(logged(9,leader,prefer(glacier))).
expect(logged(9,leader,pass)).

% Turn 10.
expect_at(10, next(speak(medic))).
expect_at(10, reason(expected(medic))).
expect(logged(10,medic,prefer(glacier))).
expect(logged(10,medic,pass)).

% Turn 11.
expect_at(11, next(speak(patroller))).
expect_at(11, reason(expected(patroller))).
expect(logged(11,patroller,reconsider(ridge,glacier))).
expect(logged(11,patroller,pass)).

% Turn 12.
expect_at(12, next(speak(porter))).
expect_at(12, reason(expected(porter))).
expect(logged(12,porter,pass)).

% Turn 13.
expect_at(13, next(conclude)).
expect_at(13, reason(settled)).

% The end.
expect_outcome(concluded).
expect(chosen(glacier)).
expect(leading(glacier)).
expect(funded(glacier,full,0)).
