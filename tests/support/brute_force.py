"""An audit the slow way: every run of a small panel through the real routing code, judged in Python.

It shares nothing with the audit. A situation is a frozenset of tuples such as ("open", "i", "law"), and has one issue
at most. It also has what no policy can read: each expert's number of turns, who has sat, and whether an issue closed.
"""

import random
import re
import warnings
from dataclasses import replace
from itertools import chain, combinations, product

from clingo import parse_term
from team_search import Search, random_team

from moot.engine import audit_policy, parse
from moot.engine.audit.records import Bounds
from moot.engine.logic.errors import BadInput, NoAnswerSet
from moot.engine.logic.solver import solve
from moot.engine.logic.sources import Source
from moot.engine.policy.policy import checked_policy, load_policy

ENDS = ("conclude", "escalate")
_UNSEEN = ("turn", "sat", "closed")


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
    """The action and reason in a situation, or None where there is not one answer set with one action.

    Routing lets several answer sets pass if they agree, and one_action does not. A `lenient` one is as routing is.
    """

    def __init__(self, policy, *, lenient=False):
        self._policy, self._names, self._known = policy, {name for name, _ in policy.reads}, {}
        self._counts = not lenient and "guess" in policy.sources[0].text

    def __call__(self, situation):
        seen = frozenset(fact for fact in situation if fact[0] in self._names)
        if seen not in self._known:
            atoms = [parse_term(f"{name}({','.join(rest)})") for name, *rest in seen]
            self._known[seen] = self._route(atoms)
        return self._known[seen]

    def reads(self, name):
        return name in self._names

    def _route(self, atoms):
        try:
            route = self._policy.route(atoms)
        except (BadInput, NoAnswerSet):
            return None
        if self._counts and not solve(self._policy.program(atoms), most=1).complete:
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


class World:
    """The discussions that can be held with an allowance, an issue's name and areas, and perhaps predictions."""

    def __init__(self, allowance, areas, issue="i", predictions=False):
        self.allowance, self.areas, self.issue, self.predictions = allowance, areas, issue, predictions

    def starts(self, seats):
        issues = [[]] + ([] if seats else [[("open", self.issue, area)] for area in self.areas])
        return [frozenset([*seats, *on, *issue]) for on in subsets([("enabled", "critic")]) for issue in issues]

    def successors(self, s, action):
        """Each situation that the turn can lead to, and whether it adds something on the way."""
        experts, critic = {f[1] for f in s if f[0] == "expert"}, ("enabled", "critic") in s
        speaker = action[6:-1] if action[6:-1] in experts else None
        if action in ENDS:
            return []
        if not speaker and action not in ("review", "integrate"):
            return [(s, False)]
        ways = [(False, False)] if not speaker or ("spoke", speaker) in s else []
        ways += [(True, False), (True, True)] if action != "review" or critic else []
        return [
            (frozenset([*self._progress(s, action, speaker, news, passes), *issue, *expected]), adds)
            for (adds, news), passes in product(ways, (False, True) if speaker else (False,))
            for issue in self._issues(s, speaker, adds)
            for expected in self._expected(s, experts, speaker, passes)
        ]

    def _progress(self, s, action, speaker, news, passes):
        gone = {"open", "addressee", "asked", "expected", *["finished"] * news}
        gone |= {"review": {"unreviewed"}, "integrate": {"unintegrated", "had_floor"}}.get(action, set())
        t = {f for f in s if f[0] not in gone and f != ("finished", speaker)}
        if speaker:
            n = min(sum(f[:2] == ("turn", speaker) for f in s) + 1, self.allowance)
            t |= {("spoke", speaker), ("had_floor", speaker), ("turn", speaker, n), *[("finished", speaker)] * passes}
            t |= {("spent", speaker)} if n == self.allowance else set()
        else:
            t.add(("sat", action))
        if ("enabled", "critic") in s and action != "review" and (news or (speaker and ("sat", "review") not in s)):
            t.add(("unreviewed",))
        if action != "integrate" and (news or (speaker and ("sat", "integrate") not in s)):
            t.add(("unintegrated",))
        return t

    def _issues(self, s, speaker, adds):
        now = [f for f in s if f[0] in ("open", "addressee")]
        closed = [("closed",)] if now or ("closed",) in s else []
        asked = [f for f in s if f[0] == "asked"] + [("asked", speaker, self.issue)] * bool(speaker)
        places = [[("open", self.issue, area)] for area in self.areas]
        places += [[("open", self.issue, f[2]), ("addressee", self.issue, f[1])] for f in s if f[0] == "expert"]
        heard = {f[1] for f in s if f[0] == "spoke"} | {speaker} - {None}
        yield closed
        yield from ([*place, *asked] for place in (places if adds else [now]) if now)
        for place, earlier in product(places if adds else (), list(subsets(heard if closed else ()))):
            yield [*place, *closed, *(("asked", a, self.issue) for a in earlier)]

    def _expected(self, s, experts, speaker, passes):
        if not (speaker and self.predictions):
            return [[f for f in s if f[0] == "expected"]]
        return subsets(("expected", a) for a in experts if not (passes and a == speaker))


def faults_in(route, world, seats, *, outside=False):
    """The properties that some run breaks."""
    waiting, graph, faults = world.starts(seats), {}, set()
    while waiting:
        if (s := waiting.pop()) not in graph:
            routed = route(s)
            faults |= broken(s, *routed) if routed else {"one_action"}
            graph[s] = set(world.successors(s, routed[0])) if routed else set()
            waiting += (t for t, _ in graph[s])
    idle = {s: {t for t, adds in after if not adds} for s, after in graph.items()}
    while len(alive := {s: after for s, after in idle.items() if not after.isdisjoint(idle)}) < len(idle):
        idle = alive
    return faults | ({"terminates"} if idle or (outside and _talks_for_ever(graph, route)) else set())


def _talks_for_ever(graph, route):
    """Whether there are situations from each of which another of them follows, by way of an expert's adding."""
    sources = {s: set() for s in graph}
    for s, after in graph.items():
        for t, _ in after:
            sources[t].add(s)
    alive = set(graph)
    while True:
        found = {s for s in alive if any(adds and t in alive for t, adds in graph[s]) and "speak" in route(s)[0]}
        waiting = list(found)
        while waiting:
            new = sources[waiting.pop()] - found
            found |= new
            waiting += new
        if found == alive:
            return bool(alive)
        alive = found


def contradictions(policy, panels, areas, bounds):
    """The audit of any panel, and each way in which the runs of these panels show it to be wrong."""
    report, route = audit_policy(policy, bounds=bounds), Router(policy)
    worlds = [World(allowance, areas, predictions=("expected", 1) in policy.reads) for allowance in (1, 2)]
    seatings = [[("expert", a, areas[0]) for a in panel] for panel in panels]
    faults = set().union(*(faults_in(route, world, seats) for world in worlds for seats in seatings))
    return report, _wrong(report, policy, faults, (1, 2, 3, 99))


def exact_contradictions(policy, panel, allowance, *, outside=False):
    """The audit of a named panel, and each verdict that is not just what its runs show."""
    scenario = parse(f"allowance({allowance}). " + " ".join(f"expert({a}, law)." for a in panel))
    report, route = audit_policy(policy, bounds=Bounds(1, 1, 1), scenario=scenario, outside=outside), Router(policy)
    world = World(allowance, ["law", "other"], predictions=("expected", 1) in policy.reads)
    faults = faults_in(route, world, [("expert", a, "law") for a in panel], outside=outside)
    wrong = _wrong(report, policy, faults, [allowance], outside=outside)
    violated = {p.name for p in report.properties if p.verdict == "violated"}
    return report, wrong + [f"{name} is false, and not violated" for name in faults - violated]


def _wrong(report, policy, faults, allowances, *, outside=False):
    wrong = [f"{p.name} is proved, and false" for p in report.properties if p.verdict == "proved" and p.name in faults]
    for p in report.properties:
        route = Router(policy, lenient=p.name != "one_action")
        if p.verdict == "violated" and not any(
            _is_real(p.name, p.counterexample, route, n, outside) for n in allowances
        ):
            wrong.append(f"the counterexample to {p.name} is none")
        if p.verdict == "proved" and report.properties[0].verdict != "proved":
            wrong.append(f"{p.name} is proved, and one_action is not")
    return wrong


def _is_real(name, found, route, allowance, outside):
    """Whether the turns can be taken one after another from the start, and come to the fault."""
    path = [read(x.situation) - {("enabled", "tom")} for x in (*found.turns, found)]
    facts = set().union(*path)
    issue = next((f[1] for f in facts if f[0] == "open"), "i")
    world = World(allowance, {f[2] for f in facts if f[0] in ("open", "expert")}, issue, predictions=True)
    states = {s for s in world.starts([f for f in path[0] if f[0] == "expert"]) if s == path[0]}
    for n, turn in enumerate(found.turns, 1):
        if (route(path[n - 1]) or [None])[0] != turn.action:
            return False
        # The last turn of a loop may use up an allowance that nothing reads.
        unread = {*_UNSEEN, *["spent"] * bool(found.loop and n == len(found.turns) and not route.reads("spent"))}
        idle = found.loop and n >= found.loop and not outside
        after = (t for s in states for t, adds in world.successors(s, turn.action) if not (idle and adds))
        states = {t for t in after if all(f[0] in unread for f in t ^ path[n])}
    if not states or name == "terminates":
        return bool(states)
    if name == "one_action" or not route(path[-1]):
        return route(path[-1]) is None
    return name in broken(path[-1], *route(path[-1]))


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


def team_contradictions(seed, folder):
    """The audit of a random team's policy as a panel's, and each verdict that a search of the team's runs belies."""
    team = replace(random_team(seed), fairness="")
    team.policy = team.policy.replace("next_among(review)", "next_among(speak(zed))")
    text = team.policy.partition("\n")[2].replace("policy_team(A)", "expert(A, _)")
    files = [folder / f"{name}.lp" for name in team.properties]
    for file in files:
        file.write_text(f"{team.properties[file.stem]} % intended".replace("\n", " "))  # It may contradict itself.
    scenario = parse(" ".join(f"expert({member}, law)." for member in team.members))
    options = {"properties": files, "only": ["terminates", "legal_action", *team.properties], "outside": True}
    with warnings.catch_warnings(action="ignore"):
        report = audit_policy(policy_of(text), bounds=Bounds(1, 1, 1), scenario=scenario, **options)
    search = Search(team)
    holds = {"one_action": not search.faulty} | ({} if search.faulty else search.verdicts()[0])
    if not holds.get("legal_action"):  # A team's run ends at an illegal action, and a panel's is stuck there.
        holds.pop("eventually", None)
    false = {name: "violated" if true else "proved" for name, true in holds.items()}
    return report, [f"{p.name} is wrongly {p.verdict}" for p in report.properties if p.verdict == false.get(p.name)]
