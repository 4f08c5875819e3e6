% Any option that could earn a share is asked about, and not only the best.
option(north; south; west). expert(ann, tech). split_budget. requirement(safe, tech).
evidence(rock, north, tech, 9). evidence(road, south, tech, 1). briefed(ann, (rock; road)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road)).
setting(max_turns(0)).

expect(gap(unknown_requirement((north; south), safe))).
expect_not(gap(unknown_requirement(west, safe))).
