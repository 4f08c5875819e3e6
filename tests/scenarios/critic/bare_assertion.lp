% An assertion that bears on the decision needs a source, or backing that has not fallen.
option(north). expert(ann, tech).
reports((dig; rumour; retracted), soil, rock). undercuts(audit, rumour). briefed(ann, (dig; rumour; retracted; audit)).  % intended
routed(1, speak(ann)).
logged(1, ann, assert((bare; cited; backed; badly_backed; no_longer_backed), favours(north, tech, 1))).
routed(2, review).
logged(2, critic, flag(unsupported(bare; cited; backed; badly_backed; no_longer_backed), blocking)).
routed(3, speak(ann)).
logged(3, ann, (cite(cited, "the 2020 survey"); back(dig, backed))).
logged(3, ann, (back(rumour, badly_backed); undercut(audit, rumour))).
logged(3, ann, (back(retracted, no_longer_backed); withdraw(retracted))).
setting(max_turns(0)).

expect(finding(unsupported(bare; badly_backed; no_longer_backed), blocking)).
expect(defeated(bare; badly_backed; no_longer_backed); accepted(cited; backed)).
expect_not(finding(unsupported(cited; backed; dig), _any); finding(unsupported(_any), note)).
expect_not(finding(unseen(_any, _any), _any)).
