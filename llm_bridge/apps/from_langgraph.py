"""A LangGraph graph as a port. The prover is asked about each subgraph, since that is one turn here."""

from __future__ import annotations

import operator as op
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from clingo import Number, Symbol, SymbolType
from langgraph._internal._typing import MISSING
from langgraph.constants import START
from pydantic import PydanticUserError, TypeAdapter, ValidationError

from moot.engine.audit.auditor import audit_policy
from moot.engine.audit.records import Audit, Loop
from moot.engine.logic.errors import BadInput, did_you_mean
from moot.engine.logic.sentences import listed
from moot.engine.logic.sources import Source
from moot.engine.logic.terms import atom, name_of, string
from moot.engine.policy.policy import checked_policy

from .graphs import FIRST, App, read_graph
from .hints import is_validated, key_hints
from .observed import spelt
from .rules import Port, Rule, speak
from .runnables import ROOT
from .steps import Stage
from .tables import Routing, Row, Table, Way, routing_of
from .terms import ABSENT, ORDERINGS, Many, Path, Span, Term, Vague, growth, is_constant, is_of, parts_of, variables

_STAGE, _ALONE = atom("parallel", atom("stage")), atom("none")
_MOST_READINGS = 3
_ENDINGS = {"raise": "it raises", "exit": "it hands over to the parent graph"}
_TRUSTED = (
    "Each node's own code comes to an end, and an exception that it lets out ends the run.",
    "Settings have their defaults or the environment's values.",
    "Nothing outside the graph changes its state, its settings or the app's globals during a run.",
    "A model, a tool or a person may give any answer. An answer that is used as the next node names a single node.",
)


def port_graph(graph: Any, package: str, given: dict[str, Any], settings: dict[str, Any]) -> Port:
    """Most helpers have no part in routing, so one with many paths is read only once a guess is found to rest on it."""
    wanted: set[Any] = set()
    for _ in range(_MOST_READINGS):
        app = read_graph(graph, settings, package, wanted)
        port = _port(app, given, settings)
        guesses = " ".join([*(rule.guess for rule in port.rules), *(loop.because for loop in port.loops)])
        blamed = {function for function, cause in app.reading.unread.items() if cause in guesses and "paths" in cause}
        if blamed <= wanted:
            break
        wanted |= blamed
    return port


def _port(app: App, given: dict[str, Any], settings: dict[str, Any]) -> Port:
    """A key that the code needs at the start and does not have comes from the caller. That is found by trying."""
    routing, inputs = routing_of(app), app.builder.schemas[app.builder.input_schema]
    for key in sorted(given.keys() - inputs.keys()) if ROOT not in inputs else ():
        raise BadInput(f"--input: the graph takes no key {key}{did_you_mean(key, inputs)}")
    hints = key_hints(filter(is_validated, app.builder.schemas))
    given = {key: _converted(value, hints.get(key, Any)) for key, value in given.items()}
    needed: set[Path] = set()
    while True:
        start = {path: _start(routing, path, given, needed) for path in routing.tracked}
        writer = _Writer(Table(routing, start))
        lacks = {path for path in writer.table.lacks if path[0] in inputs} - needed
        if not lacks:
            break
        needed |= lacks
    said = [_start_text(path, value, path[0] in given) for path, value in start.items() if path != (ROOT,)]
    said += [f"The settings {listed(settings)} are as given."] * bool(settings)
    return writer.port([*said, *_TRUSTED])


def _converted(value: Any, hint: Any) -> Any:
    """A value of the caller's, as a node gets it from Pydantic."""
    with suppress(ValidationError, PydanticUserError):
        return TypeAdapter(hint).validate_python(value)
    return value


def _start(routing: Routing, path: Path, given: dict[str, Any], needed: set[Path]) -> Any:
    channel = routing.app.builder.channels[path[0]].from_checkpoint(MISSING)
    channel.update([given] if path[0] == ROOT and given else [given[path[0]]] if path[0] in given else [])
    value = channel.get() if channel.is_available() else {} if path[0] == ROOT else ABSENT
    for key in path[1:]:
        value = value.get(key, ABSENT) if isinstance(value, dict) else getattr(value, str(key), ABSENT)
    is_missing = value is ABSENT or (not value and path[0] not in given)
    if is_missing and any(path[: n + 1] in needed for n in range(len(path))):
        if path == ("messages",):
            return Many(Span())
        doubt = f"{_name(path)} comes from the caller; give it with --input"
        return 0 if routing.is_counter(path) else Vague(doubt, gap=path not in needed, is_given=True)
    return value if is_constant(value) else Many(len(value)) if hasattr(value, "__len__") else Many(1)


def _start_text(path: Path, value: Any, is_given: bool) -> str:
    if isinstance(value, Vague) or value == Many(Span()):
        return f"{_name(path)} comes from the caller, and may have any value."
    if value is ABSENT:
        return f"The caller does not pass {_name(path)}: a node writes it first, or the code has a default for it."
    state = f"with {value.size} in it" if isinstance(value, Many) else f"at {value!r}"
    return f"{_name(path)} starts {state.replace('with 0 in it', 'empty')}{', as given' * is_given}."


def _name(path: Path) -> str:
    return ".".join(str(key) for key in path if key != ROOT) or "the state"


@cache
def _audited(text: str) -> Audit:
    return audit_policy(checked_policy((Source("subgraph.lp", text, "policy"),)), only=["terminates", "can_end"])


class _Writer:
    """A stage is known by its last speaker if that is enough, and else by a variable."""

    def __init__(self, table: Table) -> None:
        self.table, self.app = table, table.routing.app
        self.team = list(self.app.builder.nodes)
        self.inner = {
            way: self._inner(way, rows) for way, rows in table.rows.items() if rows and way.move.kind == "inside"
        }
        self._symbols: defaultdict[Path, dict[Any, Symbol]] = defaultdict(dict)
        self._labels: dict[Stage, Symbol] = {}
        self._counted: defaultdict[Stage, set[Path]] = defaultdict(set)
        for way, rows in table.rows.items():
            self._counted[way.stage] |= {path for path, fact in _writes(way, rows).items() if fact == "port_counts"}

    def _inner(self, way: Way, rows: list[Row]) -> _Writer:
        """A subgraph starts from what its node gives it. What it lacks, the node's own state lacks."""
        start = {}
        for path, _ in way.move.writes:
            values = tuple(dict.fromkeys(row.after[path] for row in rows))
            start[path] = values[0] if len(values) == 1 else Vague(among=values)
        inner = _Writer(Table(routing_of(way.move.detail), start))
        self.table.lacks.update(
            x for path, term in way.move.writes if path in inner.table.lacks for x in variables(term)
        )
        return inner

    def port(self, trusted: list[str]) -> Port:
        """A variable is declared only if some rule turns on it."""
        self._loops: list[Loop] = []
        self._used: set[Path] = set()
        while True:
            self._read: set[Path] = set()
            self._extra: list[Rule] = []
            rules = [rule for way, rows in self.table.rows.items() if rows for rule in self._rules(way, rows)]
            if self._read <= self._used:
                break
            self._used |= self._read
        rules += [rule for stage in list(self._labels) for rule in self._within(stage)] + self._extra
        alike: dict[str, Rule] = {}
        for rule in rules:
            kept = alike.setdefault(str(replace(rule, sentence="", place="", facts=())), rule)
            kept.facts = [*kept.facts, *(x for x in rule.facts if x not in kept.facts)]
        rules = list(alike.values())
        first = [rule for rule in rules if not rule.after]
        if any(one.clashes(other) for one in first for other in first):
            self.team.insert(0, START)
            rules = [replace(x, after=x.after or (START,)) for x in rules]
            rules.insert(0, Rule((), [speak(START)], "The run starts."))
        variables = {name_of(_name(path)): self._domain(path) for path in sorted(self._used, key=str)}
        labels = [x for x in self._labels.values() if x != _ALONE]
        for rule in rules if not labels else ():
            rule.when = {x: values for x, values in rule.when.items() if x != _STAGE}
        variables |= {_STAGE: [_ALONE, *labels]} if labels else {}
        for due, most in sorted(x for stage in self._labels for x in self._due(stage).items()):
            variables[due] = [*map(Number, range(most + 1))]
        signals = [(node, atom("tool", string(tool))) for node, tool in sorted(self.app.tools) if node]
        for way, stages in self.table.shut() if all(rule.kind != "lost" for rule in rules) else ():
            for test in [x for x, _ in way.guards if _is_cap(x.term)][:1]:
                said = f"No run repeats it. Its cap is `{test.text}` ({test.place})."
                self._loops.append(Loop.of(tuple(node for x in stages for node in x.nodes), "bounded", said))
        return Port(self.team, rules, trusted, variables, signals, list(dict.fromkeys(self._loops)))

    def _domain(self, path: Path) -> list[Symbol]:
        values = [self.table.start[path], *(x for some in self.table.values.values() for x in some[path])]
        return list(dict.fromkeys(self._symbol(path, value) for value in values))

    def _symbol(self, path: Path, value: Any) -> Symbol:
        """Two values that would be spelt alike are told apart by a number."""
        known = self._symbols[path]
        if value not in known:
            known[value] = atom("other", spelt(value), len(known)) if spelt(value) in known.values() else spelt(value)
        return known[value]

    def _label(self, stage: Stage) -> Symbol:
        if stage not in self._labels:
            is_alone = len(stage.once) == 1 and not stage.some
            is_taken = any(other.nodes == stage.nodes and x == _ALONE for other, x in self._labels.items())
            number = Number(1 + sum(x != _ALONE for x in self._labels.values()))
            self._labels[stage] = _ALONE if is_alone and not is_taken else number
        return self._labels[stage]

    def _due(self, stage: Stage) -> dict[Symbol, int]:
        is_parallel = stage.nodes[1:] or stage.once[1:]
        return {atom("due", name_of(node)): stage.once.count(node) for node in stage.once if is_parallel}

    def _within(self, stage: Stage) -> Iterator[Rule]:
        """The nodes of a stage take their turns in any order."""
        here = {_STAGE: [self._label(stage)]}
        for due, count in self._due(stage).items():
            node = due.arguments[0]
            when = here | {due: [*map(Number, range(1, count + 1))]}
            said, effects = f"{node} runs in parallel.", {due: atom("adds", due, -1)}
            yield Rule(stage.nodes, [atom("speak", node)], said, when, effects, kind="parallel")
        if stage.some and stage.waiting.isdisjoint({("lost",), ("inside",)}):
            said = f"There may be more runs of {listed(stage.some)}."
            yield Rule(stage.nodes, [*map(speak, stage.some)], said, here, kind="repeat")

    def _rules(self, way: Way, rows: list[Row]) -> Iterator[Rule]:
        stage, move = way.stage, way.move
        if move.kind == "lack":
            return
        groups: defaultdict[Any, list[Row]] = defaultdict(list)
        for row in rows:
            effects = [self._effect(way, path, row) for path in row.after if move.kind == "go" and path in self._used]
            groups[tuple(x for x in effects if x is not None), row.doubt].append(row)
        for (effects, doubt), some in groups.items():
            for box in _boxes([[frozenset([row.before[path]]) for path in way.reads] for row in some]):
                when = {}
                for path, values in zip(way.reads, box, strict=True):
                    if len(values) < len(self.table.values[stage][path]):
                        self._read.add(path)
                        when[name_of(_name(path))] = sorted(self._symbol(path, x) for x in sorted(values, key=repr))
                when |= {_STAGE: [self._label(stage)]} | {due: [Number(0)] for due in self._due(stage)}
                after = () if stage == FIRST else stage.nodes
                rule = Rule(after, [], "", when, {x.arguments[0]: x for x in effects}, guess=doubt)
                rule.place, rule.facts = (move.places or ("",))[-1], list(self._facts(way, some))
                yield from self._leading_on(way, rule)

    def _effect(self, way: Way, path: Path, row: Row) -> Symbol | None:
        name, new = name_of(_name(path)), self._symbol(path, row.after[path])
        old = self._symbol(path, row.before[path]) if path in row.before else None
        is_count = path in variables(dict(way.move.writes).get(path))
        if is_count and old is not None and old.type is new.type is SymbolType.Number and old != new:
            return atom("adds", name, new.number - old.number)
        return None if old is not None and old == new else atom("sets", name, new)

    def _leading_on(self, way: Way, rule: Rule) -> Iterator[Rule]:
        """The rule with its actions, and the words for them."""
        move, then = way.move, way.move.detail
        if move.kind == "inside":
            port = self.inner[way].port([])
            node, audit = move.places[0], _audited(port.text("a subgraph"))
            self._loops += [replace(loop, nodes=tuple(f"{node}/{x}" for x in loop.nodes)) for loop in audit.loops]
            ends, can_end = ({x.name: x for x in audit.properties}[name] for name in ("terminates", "can_end"))
            if ends.verdict == "proved":
                return
            rule.guess, rule.place = rule.guess or (ends.why if ends.verdict == "unknown" else ""), ""
            if not any(x.kind == "lost" for x in port.rules):
                said = f"The subgraph that {node} runs may not end."
                yield replace(rule, actions=[speak(node)], kind="inside", sentence=said)
                if can_end.verdict == "violated":
                    said = f"The subgraph that {node} runs may be unable to end."
                    yield from self._for_ever(rule, (node,), "inside", said)
                return
        if move.kind in ("inside", "unread"):
            rule.guess = rule.guess or str(then) if move.kind == "inside" else then
            yield from self._for_ever(rule, tuple(self.team), "lost", f"Anything may follow. {rule.guess}.")
            return
        tests = [f"{'' if holds else 'not '}`{test.text}`" for test, holds in way.guards if _is_shown(test.term)]
        ending = _ENDINGS.get(move.kind) or f"{listed(then.nodes) or 'the end'} is next"
        start = "At the start" if way.stage == FIRST else f"After {listed(way.stage.nodes)}"
        given = f", given {listed(dict.fromkeys(tests))}" if tests else ""
        rule.sentence = f"{listed(move.places)}: {start}, {ending}{given}.".removeprefix(": ")
        rule.sentence += f" This is a guess: {rule.guess}." * bool(rule.guess)
        if move.kind != "go" or not then.nodes:
            yield replace(rule, actions=[atom("escalate" if move.kind == "raise" else "conclude")], effects={})
            return
        label = self._label(then)
        moving = {_STAGE: atom("sets", _STAGE, label)} if label != self._label(way.stage) else {}
        for node in then.nodes:
            due = {x: count - (x.arguments[0] == name_of(node)) for x, count in self._due(then).items()}
            effects = {**rule.effects, **moving, **{x: atom("sets", x, n) for x, n in due.items() if n}}
            yield replace(rule, actions=[speak(node)], then=then.nodes, effects=effects)

    def _for_ever(self, rule: Rule, nodes: tuple[str, ...], kind: str, said: str) -> Iterator[Rule]:
        label = self._label(Stage(some=nodes, waiting=frozenset({(kind,), rule.guess})))
        actions = [*map(speak, nodes), *[atom("conclude")] * (kind == "lost")]
        yield replace(rule, actions=actions, kind=kind, sentence=said, effects={_STAGE: atom("sets", _STAGE, label)})
        self._extra.append(Rule(nodes, actions, said, {_STAGE: [label]}, kind=kind, guess=rule.guess))

    def _facts(self, way: Way, rows: list[Row]) -> Iterator[tuple[str, list[Symbol]]]:
        """What the way's code tests, counts and sets, and where it asks a model."""
        routing, writer = self.table.routing, (way.move.places or ("",))[0]
        for test, _ in way.guards:
            paths = sorted(set(variables(test.term)), key=str) if _is_shown(test.term) else []
            for path in [x for x in paths if self.app.writes(x)] or paths[:1]:
                kind = "cap" if _is_cap(test.term) else "flag"
                yield "port_tests", [name_of(_name(path)), atom(kind), string(test.text), string(test.place)]
        writes = _writes(way, rows)
        for path, fact in writes.items():
            yield fact, [name_of(_name(path)), string(writer)]
        if way.move.kind == "go" and len(way.stage.nodes) == 1 and ".py:" in writer:
            for path in sorted(self._counted[way.stage] - writes.keys(), key=str):
                yield "port_sets", [atom("kept", name_of(way.stage.nodes[0]), name_of(_name(path))), string(writer)]
        if asks := routing.asks.get((way.stage, way.move.detail)):
            is_own = ".py:" in asks.place and not asks.place.startswith("lang")
            yield "port_asks", [string(asks.place if is_own else f"in {listed(way.stage.nodes)}")]


def _writes(way: Way, rows: list[Row]) -> dict[Path, str]:
    """The keys that a way counts or sets, each with the fact that says so."""
    found = {}
    for path, term in way.move.writes if way.move.kind == "go" and rows else ():
        if path not in variables(term):
            found[path] = "port_sets"
        elif growth(term, path) or any(row.before[path] not in (row.after[path], ABSENT) for row in rows):
            found[path] = "port_counts"
    return found


def _is_shown(term: Term) -> bool:
    return getattr(getattr(term, "function", None), "__name__", "") not in ("present", "fails", "is_many", "")


def _is_cap(term: Term) -> bool:
    tests = [x for x in parts_of(term) if is_of(x, op.eq, *ORDERINGS)]
    return any(x.function in ORDERINGS or any(type(y) is int for y in x.arguments) for x in tests)


def _boxes(rows: list[list[frozenset[Any]]]) -> list[list[frozenset[Any]]]:
    """The same rows, with those that differ in one column made one."""
    for n in range(len(rows[0])):
        merged: defaultdict[tuple[frozenset[Any], ...], set[Any]] = defaultdict(set)
        for row in rows:
            merged[(*row[:n], *row[n + 1 :])] |= row[n]
        rows = [[*rest[:n], frozenset(values), *rest[n:]] for rest, values in merged.items()]
    return rows[:1] if not rows[0] else rows
