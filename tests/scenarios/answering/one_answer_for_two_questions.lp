% One answer settles the question for both options, and the Critic sees that.
option(ash; yew).
expert(arborist, health). expert(buyer, price). expert(clerk, rules).
requirement(hardy, health).  threshold(hardy, frostproof, equals(yes)).
attribute(trial, (ash; yew), frostproof, yes).
evidence((h1; h2), ash, health, 1).  briefed(arborist, (trial; h1; h2)).
evidence(quote, yew, price, 5).  briefed(buyer, quote).
evidence(permit, ash, rules, 3). briefed(clerk, permit).

expect_outcome(concluded).
expect_not(flagged((missed_prediction(_any, _any, takes_up(whether(_any, _any))); unanswered_question(_any, _any)))).
