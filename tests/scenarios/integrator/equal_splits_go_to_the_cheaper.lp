% The two are worth the same, and the first costs more once its mitigation is paid for.
option(east; west). expert(ann, tech). split_budget. incompatible(east, west). cost(east, 4). cost(west, 5).
evidence(e, east, tech, 3). evidence(w, west, tech, 3). risk(flood, east, tech, 1). mitigation(dyke, flood).
cost(dyke, 2).
briefed(ann, (e; w; flood; dyke)).
routed(1, speak(ann)). logged(1, ann, (claim(e; w); raise(flood); mitigate(dyke, flood))).
routed(2, conclude).

expect(chosen(west)).
expect_not(chosen(east)).
