"""Seeded random team policies, each with three properties and perhaps an assumption of fairness."""

import random
from dataclasses import dataclass

ENDINGS = ("conclude", "escalate")


@dataclass
class Team:
    members: list
    signals: dict
    variables: dict
    policy: str
    properties: dict
    fairness: str


def random_team(seed):
    rng = random.Random(seed)
    members = ["a", "b", '"C c"'][: rng.choice([1, 2, 2, 3, 3])]
    signals = {member: rng.sample(["ok", 'says("GO")'], rng.choice([0, 1, 1, 2])) for member in members}
    variables = {"n": [str(n) for n in range(rng.randint(2, 4))]} | ({"mode": ["x", "y"]} if rng.random() < 0.4 else {})
    top, actions = variables["n"][-1], [*(f"speak({member})" for member in members), *ENDINGS]
    tests = [f"{name}({member})" for name in ("last_speaker", "last_speaker", "spoke") for member in members]
    tests += [
        f"previous_speaker({rng.choice(members)})",
        *(f"signalled({s})" for some in signals.values() for s in some),
    ]
    tests += [f"state({name}, {value})" for name, values in variables.items() for value in values]

    def condition(among=tests):
        return ", ".join(rng.choice(["", "", "not "]) + rng.choice(among) for _ in range(rng.choice([1, 1, 2])))

    helpers = [
        f"h :- #count {{ A : spoke(A) }} >= {rng.randint(1, 3)}.",
        "h :- #sum { N : state(n, N); -1, S : signalled(S); 2, A : previous_speaker(A) } > 1.",
        "h :- M = #max { N : state(n, N); 1 : signalled(_) }, M \\ 2 = 1.",
        f"p :- {condition()}. p :- h, {condition()}. h :- p, {condition()}. h :- {condition()}.",
        f"{{ h }}. on :- {condition()}. :- on, not h. :- h, not on.",
        f"h :- not g. g :- not h. on :- {condition()}. :- on, g. :- h, not on.",
        f"h ; g :- {condition()}. :- g.",
        f"{{ h }}. :~ h. [1] :~ not h, {condition()}. [2]",
        f"h ; g :- {condition()}. h :- g. g :- h.",
        "share(2 / C) :- C = #count { A : spoke(A) }, C > 0. h :- share(1).",
        "h :- spoke(A) : policy_team(A).",
        f"-h :- {condition()}. h :- not -h.",
    ]
    rules = [rng.choice(helpers)]
    tests += ["h", "h"]
    branches = rng.randint(2, 4)
    for n in range(branches + 1):
        test = condition() if n < branches else "#true"
        if n == 0 and rng.random() < 0.6:
            test = f"state(n, {top})"
        rules.append(f"case({n}) :- {test}{''.join(f', not case({m})' for m in range(n))}.")
        pool = (
            ENDINGS if test == f"state(n, {top})" else actions if n < branches and rng.random() < 0.5 else actions[:-2]
        )
        offered = rng.sample(pool, min(len(pool), rng.choice([1, 1, 2, 3])))
        rules.append(f"next{'_among' * (len(offered) > 1)}({'; '.join(offered)}) :- case({n}).")
    nexts = [f"next({action})" for action in actions]
    counted = rng.choice(["#true", "#true", condition(tests + nexts)])
    rules.append(f"state_becomes(n, N + 1) :- state(n, N), N < {top}, {counted}.")
    if rng.random() < 0.2:
        rules.append(f"state_becomes(n, 0) :- state(n, {top}), {condition()}.")
    if "mode" in variables:
        rules.append(f"flip :- {condition(tests + nexts)}. state_becomes(mode, y) :- flip, state(mode, x).")
        rules.append(f"state_becomes(mode, x) :- not flip, {condition()}.")
    if rng.random() < 0.25:
        slips = [":-", "{ z } :-", "next(conclude) :-", "state_becomes(n, 0) :-", "state_becomes(n, 9) :-"]
        slips += ["next_among(speak(zed)) :-", "next_among(review) :-", "z :- not z,"]
        rules.append(f"{rng.choice(slips)} {condition(tests + nexts[:1])}, {condition()}.")
    declarations = [f"policy_team({'; '.join(members)})."]
    declarations += [f"policy_signal({member}, {s})." for member, some in signals.items() for s in some]
    declarations += [
        f"policy_state({x}, ({'; '.join(vs)})). state_starts({x}, {vs[0]})." for x, vs in variables.items()
    ]
    seen = [test for test in tests if test != "h"] + nexts
    own = f"policy_state(met, 0..1). state_starts(met, 0). hit :- {condition(seen)}. state_becomes(met, 1) :- hit.\n"
    own += f"state_becomes(met, 0) :- not hit, {condition(seen)}.\n"
    properties = {
        name: f"{own}{head} :- state(met, {rng.randint(0, 1)}), {condition(seen)}."
        if rng.random() < 0.5
        else f"{head} :- {condition(seen)}."
        for name, head in (("never", "violation(x)"), ("eventually", "waiting"), ("possible", "must_be_possible"))
    }
    fair = [(member, s) for member, some in signals.items() for s in some]
    fairness = "".join(
        f"chance({n}) :- last_speaker({who})."
        f" comes_true({n}) :- last_speaker({who}), {rng.choice(['', 'not '])}signalled({s}).\n"
        for n, (who, s) in enumerate(rng.sample(fair, min(len(fair), rng.choice([0, 1, 2]))))
    )
    return Team(members, signals, variables, "\n".join(declarations + rules) + "\n", properties, fairness)
