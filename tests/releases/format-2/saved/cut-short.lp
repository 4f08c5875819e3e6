topic("Where should the choir rehearse?").
option(chapel; school; barn).
expert(treasurer, money). expert(conductor, sound).
evidence(rent, chapel, money, -2).      briefed(treasurer, rent).
evidence(gift, barn, money, 6).         briefed(treasurer, gift).
evidence(echo, chapel, sound, 5).       briefed(conductor, echo).
evidence(piano, school, sound, 2).      briefed(conductor, piano).
risk(cold, chapel, sound, 1).           briefed(conductor, cold).
mitigation(heater, cold).               briefed(treasurer, heater).
reports(survey, roof(barn), leaking).   briefed(treasurer, survey).
rules_out(V, O) :- believes(V, roof(O), leaking).

setting(edition(2)).
setting(no_tom).
setting(max_turns(3)).

% Turn 1.
expect_at(1, next(speak(conductor))).
expect_at(1, reason(opening(conductor))).
expect(logged(1,conductor,claim(echo))).
expect(logged(1,conductor,claim(piano))).
expect(logged(1,conductor,ask(treasurer,about(chapel,money)))).

% Turn 2.
expect_at(2, next(speak(treasurer))).
expect_at(2, reason(opening(treasurer))).
expect(logged(2,treasurer,answer(rent,about(chapel,money)))).
expect(logged(2,treasurer,claim(survey))).
expect(logged(2,treasurer,infer(rules_out(barn)))).
expect(logged(2,treasurer,prefer(chapel))).

% Turn 3.
expect_at(3, next(review)).
expect_at(3, reason(unreviewed)).

% The end.
expect_outcome(turn_limit).
expect(leading(chapel)).
expect_not(chosen(_any)).
