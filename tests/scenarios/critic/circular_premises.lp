% Claims that rest on each other, at any remove. A chain that ends is no circle, nor is one that has not all been said.
option(north). expert(ann, tech).
rests_on(demand, price). rests_on(price, margin). rests_on(margin, demand).
rests_on(demand, footing). rests_on(plan, demand). rests_on(roof, wall). rests_on(wall, footing).
rests_on(said, unsaid). rests_on(unsaid, said).
evidence((plan; roof), north, tech, 1).
briefed(ann, (demand; price; margin; plan; roof; wall; footing; said; unsaid)).
routed(1, speak(ann)). logged(1, ann, (claim(demand; price; margin; plan; roof; wall; said); back(footing, demand))).
routed(2, review).     logged(2, critic, flag(circular(demand; price; margin), blocking)).
setting(max_turns(0)).

% Every premise is needed, so a second one outside the circle does not break it.
expect(finding(circular(demand; price; margin), blocking)).
expect_not(finding(circular(plan; roof; wall; footing; said; unsaid), _any)).
expect(defeated(demand; plan); accepted(roof)).
