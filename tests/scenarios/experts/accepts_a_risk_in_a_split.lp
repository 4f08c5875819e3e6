% In a split, a risk is accepted for each option that is worth funding.
split_budget. budget(4). option(mill; well). cost((mill; well), 2). expert(ann, tech).
evidence(flour, mill, tech, 5). evidence(water, well, tech, 3). risk(drought, well, tech, 1).
briefed(ann, (flour; water; drought)).

expect(logged(_any, ann, accept(drought)); chosen(mill; well)).
