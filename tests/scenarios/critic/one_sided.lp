% In a split every option with points is in front. Only the first has had nothing said against it.
option(rosy; mixed; risky; blank; dear). expert(ann, tech). split_budget. budget(5). cost(dear, 9). must_fund(blank).
evidence(praise(O), O, tech, 3) :- O = (rosy; mixed; risky; dear).
evidence(doubt, mixed, market, -1). risk(fire, risky, tech, 1). mitigation(sprinklers, fire).  % intended
briefed(ann, (praise(rosy; mixed; risky; dear); doubt; fire; sprinklers)).
routed(1, speak(ann)).
logged(1, ann, (claim(praise(rosy; mixed; risky; dear); doubt); raise(fire); mitigate(sprinklers, fire))).
routed(2, review).     logged(2, critic, flag(one_sided(rosy), query)).
setting(max_turns(0)).

expect(finding(one_sided(rosy), query); open(one_sided(rosy), tech)).
expect_not(finding(one_sided(mixed; risky; blank; dear), _any); concerns(one_sided(mixed), _any)).
