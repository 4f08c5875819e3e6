% One fence serves both, and the amounts add up to the budget.
split_budget. budget(11). option(hall; gym). expert(ola, use). cost(hall, 4). cost(gym, 4).
evidence(plays, hall, use, 5). evidence(games, gym, use, 4).
risk(theft, (hall; gym), use, 3). mitigation(fence, theft). cost(fence, 3).
briefed(ola, (plays; games; theft; fence)).

expect(funded(hall, full, 7); funded(gym, full, 4); remark(gym, _any, shares(fence, theft))).
