"""An audit the slow way: every small situation through the real routing code, judged in Python.

It shares nothing with the audit. A situation is a frozenset of tuples such as ("open", "i", "law").
"""

import random
import re
from itertools import chain, combinations, product

from clingo import parse_term

from moot.engine import audit_policy
from moot.engine.audit.records import Bounds
from moot.engine.core.errors import BadInput, NoAnswerSet
from moot.engine.core.solver import solve
from moot.engine.core.sources import Source
from moot.engine.panel.policy import checked_policy, load_policy

ENDS = ("conclude", "escalate")


def policy_of(text):
    return checked_policy((Source("policy.lp", text, "policy"),))


def subsets(items):
    items = list(items)
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))


def situations(panels, areas, predictions):
    """With at most one issue. Nothing here reads enabled(tom), so it is left out."""
    flags = [[], [("enabled", "critic")], [("enabled", "critic"), ("unreviewed",)]]
    for panel in panels:
        for owned in product([some for some in subsets(areas) if some], repeat=len(panel)):
            seats = [("expert", a, area) for a, some in zip(panel, owned, strict=True) for area in some]
            issues = [[]] + [[("open", "i", area)] for area in areas]
            issues += [[("open", "i", area), ("addressee", "i", a)] for _, a, area in seats]
            for issue in issues:
                states = [_states(a, bool(issue), predictions) for a in panel]
                for parts in product(flags, subsets([("unintegrated",)]), *states):
                    s = frozenset(chain(seats, issue, *parts))
                    if any(f[0] == "spoke" for f in s) or not any(f[0] == "expected" for f in s):
                        yield s


def _states(a, issue, predictions):
    later = [("finished", a), ("had_floor", a), ("spent", a), *[("asked", a, "i")] * issue]
    states = [(), *((("spoke", a), *some) for some in subsets(later))]
    return [(*state, *more) for state in states for more in subsets([("expected", a)] * predictions)]


def read(atoms):
    return frozenset(tuple(re.findall(r"[\w']+", atom)) for atom in atoms)


class Router:
    """The action and reason in a situation, or None where there is not one answer set with one action."""

    def __init__(self, policy):
        self._policy, self._names, self._known = policy, {name for name, _ in policy.reads}, {}

    def __call__(self, situation):
        seen = frozenset(fact for fact in situation if fact[0] in self._names)
        if seen not in self._known:
            atoms = [parse_term(f"{name}({','.join(rest)})") for name, *rest in seen]
            self._known[seen] = self._route(atoms)
        return self._known[seen]

    def _route(self, atoms):
        try:
            route = self._policy.route(atoms)
        except (BadInput, NoAnswerSet):
            return None
        # Routing lets several answer sets pass if they agree, and one_action does not.
        if "guess" in self._policy.sources[0].text and not solve(self._policy.program(atoms), most=1).complete:
            return None
        return str(route.action), str(route.reason)


def broken(s, action, reason):
    """The properties of one situation that the action breaks."""
    experts, issues = {f[1] for f in s if f[0] == "expert"}, {f[1]: f[2] for f in s if f[0] == "open"}
    speaker = action[6:-1] if action.startswith("speak(") else None
    silent = any(("spoke", a) not in s for a in experts)
    eager = [a for a in experts if ("finished", a) not in s and ("spent", a) not in s]
    owners = {
        i: {a for a in experts if ("addressee", i, a) in s} or {a for a in experts if ("expert", a, area) in s}
        for i, area in issues.items()
    }
    bypassed = any(("asked", a, i) not in s and ("spent", a) not in s for i in issues for a in owners[i])
    about = re.fullmatch(r"issue\(.*,(\w+)\)", reason)
    monologue = {("spent", speaker), ("had_floor", speaker), *(("asked", speaker, i) for i in issues)} <= s
    empty_round = ("unintegrated",) not in s and any(("had_floor", a) not in s for a in eager)
    faults = {
        "no_premature_close": action == "conclude" and issues,
        "everyone_heard": action == "conclude" and silent,
        "claims_reviewed": action == "conclude" and ("unreviewed",) in s,
        "no_needless_escalation": action == "escalate" and (silent or not (issues or any(f[0] == "spent" for f in s))),
        "legal_action": (speaker and speaker not in experts) or (action == "review" and ("enabled", "critic") not in s),
        "issue_to_owner": (about and speaker not in owners.get(about[1], ())) or (action == "escalate" and bypassed),
        "no_starvation": eager
        and (
            action in ENDS
            or monologue
            or (action == "review" and ("unreviewed",) not in s)
            or (action == "integrate" and empty_round)
        ),
    }
    return {name for name, fault in faults.items() if fault}


def idle_successors(s, action, predictions):
    """Where a turn can lead that adds nothing and uses no allowance, and closes nothing, since a loop cannot."""
    experts, speaker = {f[1] for f in s if f[0] == "expert"}, action[6:-1]
    if action in ENDS:
        return []
    if action == "review":
        return [s - {("unreviewed",)}]
    if action == "integrate":
        return [frozenset(f for f in s if f[0] not in ("unintegrated", "had_floor"))]
    if speaker not in experts:
        return [s]
    if ("spent", speaker) not in s:
        return []
    base = {f for f in s if f[0] != "expected" and f != ("finished", speaker)} | {("had_floor", speaker)}
    base |= {("asked", speaker, f[1]) for f in s if f[0] == "open"}
    changes = subsets([("finished", speaker), *(("expected", a) for a in experts if predictions)])
    return [
        frozenset((*base, *some)) for some in changes if not {("finished", speaker), ("expected", speaker)} <= {*some}
    ]


def contradictions(policy, panels, areas, bounds):
    """The audit, and each way in which enumeration shows it to be wrong."""
    report, route = audit_policy(policy, bounds=bounds), Router(policy)
    predictions = ("expected", 1) in policy.reads
    faults, graph = set(), {}
    for s in situations(panels, areas, predictions):
        if routed := route(s):
            faults |= broken(s, *routed)
            graph[s] = idle_successors(s, routed[0], predictions)
        else:
            faults.add("one_action")
    while (alive := {s: after for s, after in graph.items() if any(t in graph for t in after)}).keys() != graph.keys():
        graph = alive
    faults |= {"terminates"} if graph else set()
    wrong = [f"{p.name} is proved, and false" for p in report.properties if p.verdict == "proved" and p.name in faults]
    for p in report.properties:
        if p.counterexample and not _is_real(p.name, p.counterexample, route):
            wrong.append(f"the counterexample to {p.name} is none")
        if p.verdict == "proved" and report.properties[0].verdict != "proved":
            wrong.append(f"{p.name} is proved, and one_action is not")
    return report, wrong


def _is_real(name, found, route):
    steps = [(read(turn.situation), turn.action) for turn in found.turns]
    if any((route(s) or [None])[0] != action for s, action in steps):
        return False
    if name == "terminates":
        loop = steps[found.loop - 1 :]
        following = [s for s, _ in (*loop[1:], loop[0])]
        return all(t in idle_successors(s, action, True) for (s, action), t in zip(loop, following, strict=True))
    s = read(found.situation)
    if name == "one_action":
        return route(s) is None
    return any(name in broken(s, action, (route(s) or ["", ""])[1]) for action in found.actions) or not route(s)


_OF_AN_EXPERT = ["spoke(A)", "spent(A)", "finished(A)", "had_floor(A)", "owns(A)", "asked(A, _)", "addressee(_, A)"]
_OF_THE_PANEL = ["unreviewed", "unintegrated", "enabled(critic)", "open(_, _)", "spent(_)", "had_floor(_)"]
_NAMING = ["A < bob", "A != bob", "A > bob"]
_TRICKS = [
    ":- next(conclude), {0}.",
    "guess :- {0}, not guess.",
    "{{ guess }} :- {0}.",
    "guess(1) :- {0}, not guess(2). guess(2) :- {0}, not guess(1).",
    "guess(1); guess(2) :- {0}. :- guess(2), {1}.",
    "{{ guess }}. :- guess, {0}. :- not guess, not {0}.",
    "{{ guess }}. :~ guess, {0}. [1]",
]


def random_case(seed):
    """A policy, whether it is stratified, and the panels, areas and bounds to try it on."""
    roll = random.Random(seed)
    personal, general = ["spoke(A)", *roll.sample(_OF_AN_EXPERT, 2)], roll.sample(_OF_THE_PANEL, 2)
    named = roll.random() < 0.3

    def conditions(pool, most):
        return [roll.choice(["", "not "]) + literal for literal in roll.sample(pool, roll.randint(1, most))]

    lines = ["owns(A) :- expert(A, Area), open(_, Area)."] * ("owns(A)" in personal)
    lines += ["wanted(A) :- expert(A, _), not spoke(A)."] * (roll.random() < 0.8)
    more = [*conditions(personal, 2), *["not spent(A)"] * (roll.random() < 0.5), *[roll.choice(_NAMING)] * named]
    lines.append(f"wanted(A) :- expert(A, _), {', '.join(more)}.")
    lines.append(
        roll.choice(
            [
                "next(speak(A)) :- wanted(A), A <= B : wanted(B).",
                "next(speak(A)) :- wanted(_), A = #max { B : wanted(B) }.",
                "next(speak(A)) :- wanted(A), #count { B : wanted(B), B < A } = 0.",
            ]
        )
    )
    before = [roll.choice(["not wanted(_)", "not next(speak(_))"])]
    for action in roll.sample(["review", "integrate", "escalate"], roll.randint(1, 3)):
        lines.append(f"next({action}) :- {', '.join([*before, *conditions(general, 2)])}.")
        before += [f"not next({action})"] * (roll.random() < 0.93)
    lines.append(f"next({roll.choice(['conclude', 'conclude', 'escalate'])}) :- {', '.join(before)}.")
    stratified = roll.random() < 0.7
    lines += [] if stratified else [roll.choice(_TRICKS).format(*general)]
    panels = [(), ("amy",), ("bob",), ("zoe",), ("amy", "bob"), ("bob", "zoe")] if named else [(), ("a",), ("a", "b")]
    return "\n".join(lines), stratified, panels, ["law"], Bounds(1 if named else 2, 1, 1)


def mutants_of_the_default():
    """The default policy with one rule, one literal or one negation gone, or with two priorities exchanged."""
    text = re.sub(r"%.*\n", "", load_policy("default").sources[0].text)
    rules = [line for line in text.split("\n") if ":-" in line and line.startswith(("owner", "business", "call"))]
    for rule in rules:
        yield text.replace(rule, "")
        for literal in re.findall(r", not \w+\([^()]*\)", rule):
            yield text.replace(rule, rule.replace(literal, ""))
            yield text.replace(rule, rule.replace(literal, literal.replace("not ", "")))
    for one, other in combinations(re.findall(r"#const (\w+)", text)[3:], 2):
        yield (
            text.replace(f"#const {one} ", "#const \0 ")
            .replace(f"#const {other} ", f"#const {one} ")
            .replace("\0", other)
        )
