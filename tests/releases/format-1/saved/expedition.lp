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

% Fresh snow on a weak layer slides.
rules_out(V, couloir) :- believes(V, weak_layer, buried), believes(V, snowfall, Depth), Depth >= 30.

% Without the snow bridge there is no way over the crevasse, unless somebody has a ladder.
vetoes(V, crevasse, glacier) :- believes(V, snow_bridge, fallen).  label(crevasse, "the open crevasse").
mitigation(ladder, crevasse).  label(ladder, "a ladder").
evidence(ladder, glacier, supplies, -1).
briefed(porter, ladder).

% Wind is a danger only to someone who has been frostbitten.
endangers(V, exposure, ridge, health, 2) :- believes(V, wind, Speed), Speed > 40, believes(V, frostbite, recent).

% The medic would give up time for safety.
cares(medic, health, 4).  cares(medic, time, 0).

% Turn 1.
expect_at(1, next(speak(forecaster))).
expect_at(1, reason(opening(forecaster))).
expect(logged(1,forecaster,claim(bulletin))).
expect(logged(1,forecaster,ask(medic,about(couloir,health)))).

% Turn 2.
expect_at(2, next(speak(leader))).
expect_at(2, reason(expected(leader))).
expect(logged(2,leader,claim(guidebook))).
expect(logged(2,leader,claim(hut_log))).
expect(logged(2,leader,ask(forecaster,about(couloir,weather)))).

% Turn 3.
expect_at(3, next(speak(medic))).
expect_at(3, reason(expected(medic))).
expect(logged(3,medic,cannot_answer(about(couloir,health)))).
expect(logged(3,medic,claim(check_up))).
expect(logged(3,medic,ask(patroller,about(couloir,snow)))).

% Turn 4.
expect_at(4, next(speak(patroller))).
expect_at(4, reason(expected(patroller))).
expect(logged(4,patroller,cannot_answer(about(couloir,snow)))).
expect(logged(4,patroller,claim(snow_pit))).
expect(logged(4,patroller,ask(medic,about(ridge,health)))).

% Turn 5.
expect_at(5, next(speak(porter))).
expect_at(5, reason(expected(porter))).
expect(logged(5,porter,mitigate(ladder,crevasse))).
expect(logged(5,porter,ask(patroller,about(glacier,snow)))).

% Turn 6.
expect_at(6, next(review)).
expect_at(6, reason(unreviewed)).
expect(logged(6,critic,flag(unaddressed_risk(exposure,ridge),query))).

% Turn 7.
expect_at(7, next(integrate)).
expect_at(7, reason(round_over)).
expect(logged(7,integrator,ahead(glacier,2))).
expect(logged(7,integrator,report(unheard(glacier,health)))).
expect(logged(7,integrator,report(unheard(glacier,snow)))).
expect(logged(7,integrator,report(unheard(glacier,weather)))).

% Turn 8.
expect_at(8, next(speak(forecaster))).
expect_at(8, reason(issue(forecaster,question(forecaster,about(couloir,weather))))).
expect(logged(8,forecaster,cannot_answer(about(couloir,weather)))).
expect(logged(8,forecaster,prefer(glacier))).

% Turn 9.
expect_at(9, next(speak(medic))).
expect_at(9, reason(issue(medic,question(medic,about(ridge,health))))).
expect(logged(9,medic,cannot_answer(about(ridge,health)))).
expect(logged(9,medic,accept(exposure))).
expect(logged(9,medic,prefer(glacier))).

% Turn 10.
expect_at(10, next(speak(patroller))).
expect_at(10, reason(issue(patroller,question(patroller,about(glacier,snow))))).
expect(logged(10,patroller,cannot_answer(about(glacier,snow)))).
expect(logged(10,patroller,prefer(glacier))).

% Turn 11.
expect_at(11, next(speak(leader))).
expect_at(11, reason(expected(leader))).
expect(logged(11,leader,prefer(glacier))).
expect(logged(11,leader,pass)).

% Turn 12.
expect_at(12, next(speak(porter))).
expect_at(12, reason(expected(porter))).
expect(logged(12,porter,prefer(glacier))).
expect(logged(12,porter,pass)).

% Turn 13.
expect_at(13, next(integrate)).
expect_at(13, reason(round_over)).
expect(logged(13,integrator,ahead(glacier,2))).

% Turn 14.
expect_at(14, next(speak(forecaster))).
expect_at(14, reason(expected(forecaster))).
expect(logged(14,forecaster,pass)).

% Turn 15.
expect_at(15, next(speak(medic))).
expect_at(15, reason(expected(medic))).
expect(logged(15,medic,pass)).

% Turn 16.
expect_at(16, next(speak(patroller))).
expect_at(16, reason(expected(patroller))).
expect(logged(16,patroller,pass)).

% Turn 17.
expect_at(17, next(conclude)).
expect_at(17, reason(settled)).

% The end.
expect_outcome(concluded).
expect(chosen(glacier)).
expect(leading(glacier)).
expect(funded(glacier,full,0)).
