"""A plain search over the runs of a team policy, which solves each situation with stock clingo.

It shares nothing with the engine: it has its own idea of a step, of a pick and of each property.
"""

import random
import warnings
from collections import deque
from itertools import chain, combinations, product

import clingo
from random_teams import ENDINGS, random_team

from moot.engine import Router, audit_policy

PICKING = "1 { chosen_(A) : next_among(A) } 1 :- next_among(_). next(A) :- chosen_(A)."


def answer_sets(text, atoms):
    control = clingo.Control(["0", "--opt-mode=optN"], logger=lambda *_: None)
    control.add(text + "".join(f"{atom}." for atom in atoms))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return [{str(x) for x in m.symbols(atoms=True)} for m in models if m.optimality_proven or not m.cost]


def arguments(atoms, name):
    return sorted(atom[len(name) + 1 : -1] for atom in atoms if atom.startswith(f"{name}("))


def changed(situation, answer, variables):
    """The situation with its variables changed, or None if that cannot be done."""
    changes = [change.split(",") for change in arguments(answer, "state_becomes")]
    if len(dict(changes)) < len(changes) or any(value not in variables.get(name, ()) for name, value in changes):
        return None
    kept = {atom for atom in situation if not any(atom.startswith(f"state({name},") for name, _ in changes)}
    return frozenset(kept | {f"state({name},{value})" for name, value in changes})


class Search:
    """A node is a situation and an action. `faulty` are the situations in which `one_action` fails."""

    def __init__(self, team):
        self.team, self.faulty, self.onward, self.options = team, set(), {}, {}
        self.start = frozenset(f"state({name},{values[0]})" for name, values in team.variables.items())
        self.depth, queue = {self.start: 0}, deque([self.start])
        while queue:
            situation = queue.popleft()
            self.options[situation] = []
            for action, moved in self._decisions(situation):
                self.options[situation].append(action)
                self.onward[situation, action] = dict(self._following(moved, action))
                for following in self.onward[situation, action].values():
                    if following not in self.depth:
                        self.depth[following] = self.depth[situation] + 1
                        queue.append(following)

    def _decisions(self, situation):
        answers = answer_sets(self.team.policy + PICKING, situation)
        offers = {tuple(arguments(answer, "next_among")) for answer in answers}
        if len(offers) != 1:
            self.faulty.add(situation)
            return
        (offer,) = offers
        for pick in offer or [None]:
            own = answer_sets(f"{self.team.policy}{PICKING} :- not chosen_({pick}).", situation) if pick else answers
            actions = arguments(own[0], "next") if len(own) == 1 else []
            moved = changed(situation, own[0], self.team.variables) if len(actions) == 1 else None
            if moved is None or tuple(arguments(own[0], "next_among")) != offer:
                self.faulty.add(situation)
            else:
                yield actions[0], moved

    def _following(self, situation, action):
        for member in (member for member in self.team.members if action == f"speak({member})"):
            kept = {atom for atom in situation if atom.startswith(("state(", "spoke("))}
            kept |= {f"previous_speaker({last})" for last in arguments(situation, "last_speaker")}
            kept |= {f"spoke({member})", f"last_speaker({member})"}
            declared = self.team.signals[member]
            for signals in chain.from_iterable(combinations(declared, n) for n in range(len(declared) + 1)):
                yield frozenset(signals), frozenset(kept | {f"signalled({signal})" for signal in signals})

    def watched(self, text):
        """The graph of nodes with a property's own state, what it derives in each, and each node's turn."""
        own = frozenset({"state(met,0)"})
        turn = {(self.start, action, own): 1 for action in self.options[self.start]}
        graph, derived, queue = {}, {}, deque(turn)
        while queue:
            node = situation, action, own = queue.popleft()
            (derived[node],) = answer_sets(text, {*situation, *own, f"next({action})"}) if text else [set()]
            own = changed(own, derived[node], {"met": ["0", "1"]})
            graph[node] = [(s, a, own) for s in self.onward[situation, action].values() for a in self.options[s]]
            for following in graph[node]:
                if following not in turn:
                    turn[following] = turn[node] + 1
                    queue.append(following)
        return graph, derived, turn

    def verdicts(self):
        """If `one_action` holds: for each property whether it does, and for some the length of a shortest run."""
        graph, _, turn = self.watched("")
        legal = [*ENDINGS, *(f"speak({member})" for member in self.team.members)]
        illegal = [turn[node] for node in graph if node[1] not in legal]
        going = {node for node in graph if node[1] not in ENDINGS}
        holds = {
            "legal_action": not illegal,
            "terminates": not illegal and not self._has_fair_loop(graph, going),
            "everyone_can_speak": {node[1] for node in graph} >= set(legal[2:]),
            "can_end": all(reach(graph, [node], graph.keys()) - going for node in graph),
        }
        lengths = {"legal_action": min(illegal, default=None)}
        lengths["most_turns"] = longest(graph, going) if not has_loop(graph, going) else None
        graph, derived, turn = self.watched(self.team.properties["never"])
        lengths["never"] = min((turn[node] for node in graph if "violation(x)" in derived[node]), default=None)
        holds["never"] = lengths["never"] is None
        graph, derived, turn = self.watched(self.team.properties["eventually"])
        waiting = {node for node in graph if "waiting" in derived[node]}
        holds["eventually"] = all(graph[node] for node in waiting) and not self._has_fair_loop(graph, waiting)
        ends = [turn[node] for node in waiting if not graph[node]]
        lengths["eventually"] = min([*ends, *lassos(graph, waiting, turn)], default=None)
        _, derived, _ = self.watched(self.team.properties["possible"])
        holds["possible"] = any("must_be_possible" in atoms for atoms in derived.values())
        return holds, lengths

    def _has_fair_loop(self, graph, inside):
        """Try each set of chances as those that recur, and look for a component that has all their outcomes."""
        met = {node: answer_sets(self.team.fairness, node[0])[0] if self.team.fairness else set() for node in inside}
        for recurring in product([False, True], repeat=self.team.fairness.count("\n")):
            kept = {x for x in inside if all(on or f"chance({n})" not in met[x] for n, on in enumerate(recurring))}
            beyond = {node: reach(graph, graph[node], kept) for node in kept}
            for node in (node for node in kept if node in beyond[node]):
                atoms = set().union(*(met[other] for other in beyond[node] if node in beyond[other]))
                if all(f"comes_true({n})" in atoms for n, on in enumerate(recurring) if on):
                    return True
        return False


def distances(graph, starts, inside):
    found = {node: 0 for node in starts if node in inside}
    queue = deque(found)
    while queue:
        node = queue.popleft()
        for following in graph[node]:
            if following in inside and following not in found:
                found[following] = found[node] + 1
                queue.append(following)
    return found


def reach(graph, starts, inside):
    return set(distances(graph, starts, inside))


def has_loop(graph, inside):
    return any(node in reach(graph, graph[node], inside) for node in inside)


def lassos(graph, inside, turn):
    return [
        turn[node] + back for node in inside if (back := distances(graph, graph[node], inside).get(node)) is not None
    ]


def longest(graph, inside):
    turns, nodes = 0, set(inside)
    while nodes:
        turns, nodes = turns + 1, {following for node in nodes for following in graph[node]} & inside
    return turns


def disagreements(seed, folder):
    """How the audit and the router differ from the plain search on one random team, and the verdicts."""
    team = random_team(seed)
    files = {"policy": team.policy, "fair": team.fairness, **team.properties}
    paths = {name: folder / f"{name}.lp" for name in files}
    for name, text in files.items():
        paths[name].write_text(text, encoding="utf-8")
    with warnings.catch_warnings(action="ignore"):
        assumptions = [paths["fair"]] * bool(team.fairness)
        audit = audit_policy(paths["policy"], properties=map(paths.get, team.properties), assumptions=assumptions)
        router = Router(paths["policy"])
    search, verdicts = Search(team), {verdict.name: verdict for verdict in audit.properties}
    wrong = [*_wrong_verdicts(search, verdicts), *_wrong_routes(search, router, random.Random(seed))]
    return wrong, {name: verdict.verdict for name, verdict in verdicts.items()}


def _wrong_verdicts(search, verdicts):
    first = verdicts["one_action"]
    if first.verdict != ("violated" if search.faulty else "proved"):
        yield f"one_action is {first.verdict}: {first.why}"
    for name, verdict in verdicts.items():
        if verdict.counterexample and not _is_a_run(search, verdict.counterexample, name == "one_action"):
            yield f"the counterexample of {name} is no run"
    if search.faulty:
        yield from (f"{name} is proved" for name, verdict in verdicts.items() if verdict.verdict == "proved")
        fewest = min(map(search.depth.get, search.faulty))
        if first.counterexample and len(first.counterexample.turns) not in (fewest, fewest + 1):
            yield "the run to the fault is not a shortest"
        return
    holds, lengths = search.verdicts()
    for name, expected in holds.items():
        if verdicts[name].verdict != ("proved" if expected else "violated"):
            yield f"{name} is {verdicts[name].verdict}: {verdicts[name].why}"
    if holds["terminates"] and verdicts["terminates"].most_turns != lengths["most_turns"]:
        yield f"most_turns is {verdicts['terminates'].most_turns}, not {lengths['most_turns']}"
    for name in ("legal_action", "never", "eventually"):
        if found := verdicts[name].counterexample:
            # A loop may close sooner for the audit, which leaves out what no rule reads; and later, if it must be fair.
            excess = len(found.turns) - lengths[name]
            if (excess < 0 and not found.loop) or (excess > 0 and not (name == "eventually" and search.team.fairness)):
                yield f"the counterexample of {name} has {len(found.turns)} turns, not {lengths[name]}"


def _is_a_run(search, found, may_stick):
    turns = [*found.turns, *(found.turns[found.loop - 1 :] * 4 if found.loop else ())]
    situation = search.start
    for turn in turns:
        if (situation, turn.action) not in search.onward:
            return may_stick and situation in search.faulty
        situation = search.onward[situation, turn.action].get(frozenset(turn.signals))
    return situation in search.faulty or not may_stick


def _wrong_routes(search, router, rng):
    situation = search.start
    for _ in range(12):
        actions = search.options[situation]
        going = [action for action in actions if search.onward[situation, action]]
        if situation in search.faulty or not going or set(actions) - {*going, *ENDINGS}:
            return
        if sorted(router.allowed()) != sorted(actions) or set(router.situation()) != situation:
            yield f"the router allows {router.allowed()} in {router.situation()}"
            return
        action = rng.choice(going)
        signals, situation = rng.choice(list(search.onward[situation, action].items()))
        router.take(action, signals)
