"""Seeded logs in which experts say anything at all: out of order, of each other's claims, and of what is not there."""

import random

CASE = """option(a; b; c). expert(ann, x). expert(bob, y). expert(cy, y). stale_before(2020).
evidence(e1, a, x, 3).  source(e1, measurement).  evidence(e2, b, y, 2).  source(e2, opinion).
evidence(e3, b, x, -1). dated(e3, 2010).  evidence(e4, c, y, 1).  evidence(e4, a, y, -2).  rests_on(e4, e1).
reports(e5, river, high). reports(e6, river, low). reports(e6, sky, grey). undercuts(e7, e2).  % intended
risk(r1, a, x, 2). mitigation(m1, r1). risk(r2, b, y, 1).
endangers(V, flood, c, x, 1) :- believes(V, river, high).
happens(1, enter(ann, yard); 2, change(gate, open, yard); 3, leave(ann); 4, enter(bob, yard)).  % intended
happens(5, change(gate, shut, yard)).  % intended
briefed(ann, (e1; e3; e5; r1)). briefed(bob, (e2; e4; m1)). briefed(cy, (e6; e7; r2)).
"""
EXPERTS, OPTIONS = ["ann", "bob", "cy"], ["a", "b", "c"]
THINGS = ["e1", "e2", "e3", "e4", "e5", "e6", "e7", "r1", "r2", "m1", "own1", "own2", "flood"]
_CONTENTS = ["favours({o},x,2)", "favours({o},y,-1)", "danger({o},x,2)", "speaks_against({o},y)", "fact(river,dry)"]
_MOVES = """claim({e}) claim({e}) raise({e}) rebut({e},{f}) undercut({e},{f}) back({e},{f}) mitigate({e},{f})
    mitigate(m1,r1) revise({e},{f}) concede({e}) withdraw({e}) accept({e}) assert({e},{content}) prefer({o}) prefer({o})
    reconsider({o},{p}) abstain({o}) ask({b},{q}) answer({e},{q}) cannot_answer({q})
    amend({e},river,{f}) claim(e5) claim(e6) testify(gate,open) correct({b},gate,shut) infer(rules_out({o}))
    predict({b},favours({o})) pass"""


def random_log(seed, turns=9):
    """Each turn's action and moves. The Critic's and the Integrator's are left to the rules."""
    pick = random.Random(seed).choice
    for _ in range(turns):
        action = pick([*(f"speak({who})" for who in EXPERTS * 2), "review", "integrate"])
        moves = []
        for _ in range(pick([1, 2, 3, 4])):
            words = {"e": pick(THINGS), "f": pick(THINGS), "o": pick(OPTIONS), "p": pick(OPTIONS), "b": pick(EXPERTS)}
            words |= {"q": pick(["q1", "about(a,x)"]), "content": pick(_CONTENTS).format(o=pick(OPTIONS))}
            moves.append(pick(_MOVES.split()).format(**words))
        yield action, moves if action.startswith("speak") else None
