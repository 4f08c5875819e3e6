option(dear; cheap). expert(ann, tech). budget(10). cost(dear, 11). cost(cheap, 6).
evidence(marble, dear, tech, 5). evidence(brick, cheap, tech, 1). briefed(ann, (marble; brick)).

% Ann speaks for the best option until the Critic holds her to the budget.
expect(logged(1, ann, prefer(dear))).
expect(flagged(overlooked_constraint(ann, dear, over_budget))).
expect(logged(_any, ann, reconsider(dear, cheap))).
expect(chosen(cheap)).
