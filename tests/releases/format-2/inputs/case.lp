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
