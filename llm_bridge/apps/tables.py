"""The keys that routing depends on, the values that they can take, and what each way through a stage does to them."""

from __future__ import annotations

import operator as op
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise, product
from math import inf, prod
from typing import Any

from moot.engine.logic.errors import LimitExceeded

from .graphs import FIRST, App, written
from .paths import Test, Ways
from .steps import Outcome, Stage
from .terms import (
    ABSENT,
    ORDERINGS,
    Fails,
    Many,
    Path,
    Span,
    Term,
    Vague,
    Var,
    doubt_of,
    either,
    evaluate,
    fails,
    growth,
    is_constant,
    is_many,
    is_of,
    parts_of,
    present,
    variables,
)

MOST_COUNTED = 500
_MOST_ROWS = 50_000
_BEYOND = "Moot does not count this far"
_TALK = ("messages",)
_SIMPLE = (bool, present, is_many, op.eq, op.is_, *ORDERINGS)
OTHER = "anything else"

Values = dict[Path, Any]


@dataclass(frozen=True)
class Move:
    """An outcome as far as routing cares: with its `writes` to the keys that are tracked."""

    kind: str
    detail: Any
    writes: tuple[tuple[Path, Term], ...]
    places: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Way:
    stage: Stage
    guards: tuple[tuple[Test, bool], ...]
    move: Move

    @cached_property
    def reads(self) -> list[Path]:
        terms = [*(test.term for test, _ in self.guards), *(term for _, term in self.move.writes)]
        return sorted({path for term in terms for path in variables(term)}, key=str)


@dataclass(frozen=True)
class Row:
    """A way can be taken from the values `before`, and gives those `after`. With a `doubt`, that is only a guess."""

    before: Values
    after: Values
    doubt: str


class Routing:
    """A key is tracked if a test of it makes a difference to who is next, or to a key that is tracked."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.tracked: list[Path] = []
        self.asks: dict[tuple[Stage, Any], Test] = {}
        while True:
            self.ways = [way for stage in app.stages for way in self._ways(stage)]
            read = {path[: n + 1] for way in self.ways for path in way.reads for n in range(len(path))}
            if read <= set(self.tracked):
                break
            self.tracked = sorted(read.union(self.tracked), key=str)
        self.tests = {
            path: dict.fromkeys(test for way in self.ways for test, _ in way.guards if path in variables(test.term))
            for path in self.tracked
        }

    def _ways(self, stage: Stage) -> list[Way]:
        def keep(test: Test, arms: list[Ways]) -> bool:
            if not isinstance(test.term, Vague) or test.term.doubt:
                return True
            targets = [{move.detail for _, move in arm if move.kind == "go"} for arm in arms]
            for target in set.union(*targets) - set.intersection(*targets) if all(targets) else ():
                self.asks.setdefault((stage, target), test)
            return False

        paths = self.app.stages[stage]
        if all(outcome.kind in ("fail", "lack") for outcome in paths.outcomes()):
            return [Way(stage, (), Move("unread", f"Moot finds no way through {stage.nodes[0]}", ()))]
        ways = paths.ways(self._move, keep)
        widest = ((guards, move) for guards, move in ways if not any(x < guards and y == move for x, y in ways))
        return [Way(stage, tuple(sorted(guards, key=str)), move) for guards, move in widest]

    def _move(self, outcome: Outcome) -> Move | None:
        if outcome.kind == "fail" or (outcome.kind == "lack" and outcome.detail.isdisjoint(self.tracked)):
            return None
        keys = self.tracked if outcome.kind == "go" else []
        if outcome.kind == "inside":
            keys = routing_of(outcome.detail).tracked
        writes = ((path, written(outcome.state, path)) for path in keys)
        kept = tuple((path, term) for path, term in writes if outcome.kind == "inside" or term != Var(path))
        return Move(outcome.kind, outcome.detail, kept, outcome.places)

    def is_counter(self, path: Path) -> bool:
        """Whether the key is a number that some step counts up, here or in a subgraph."""
        inner = {way.move.detail for way in self.ways if way.move.kind == "inside"}
        is_raised = any(growth(x, path) and is_of(x, op.add) for x in self.app.writes(path))
        return is_raised or any(routing_of(app).is_counter(path) for app in inner)

    @cache  # noqa: B019
    def samples(self, path: Path) -> tuple[Any, ...]:
        """A value for each way in which the key's tests can turn out, if they only compare it with constants."""
        constants, functions = set(), set()
        for test in self.tests[path]:
            function, operands = test.term.function, test.term.arguments
            if function is bool and is_of(operands[0], op.eq, op.is_, *ORDERINGS):
                function, operands = operands[0].function, operands[0].arguments
            if function not in _SIMPLE or not all(is_constant(x) or _is_just(x, path) for x in operands):
                return ()
            functions.add(function)
            constants |= {x for x in operands if is_constant(x)}
        if functions & set(ORDERINGS) and any(isinstance(x, str) for x in constants):
            return ()
        if any(path in variables(term) for way in self.ways for _, term in way.move.writes):
            return ()
        numbers = sorted({x for x in constants if isinstance(x, int | float)} | {0})
        near = [x + step for x in numbers for step in (0, 1, -1)] + [(a + b) / 2 for a, b in pairwise(numbers)]
        plain = near if functions & set(ORDERINGS) else [True, False, OTHER, ""]
        found: dict[Any, Any] = {}
        for value in (*sorted(constants, key=repr), *plain):
            results = (
                (fails(test.term, {path: value}) and "fails") or evaluate(test.term, {path: value})
                for test in self.tests[path]
            )
            found.setdefault(tuple(results), value)
        return tuple(found.values()) if len(found) > 1 else ()


def _is_just(term: Term, path: Path) -> bool:
    return term == Var(path) or (is_of(term, either) and term.arguments[0] == Var(path))


routing_of = cache(Routing)


class Table:
    """Each way's rows, over the values that each key can have at its stage. `lacks` are keys that the start must give.

    A number is followed up to a little past the constants that it is tested against, and further if that is not enough.
    """

    def __init__(self, routing: Routing, start: Values) -> None:
        self.routing, self.start = routing, start
        first = {path: self._largest(path) + 1 for path in routing.tracked}
        self._most = dict(first)
        while (short := self._fill()) and max(self._most[path] for path in short) * 2 <= MOST_COUNTED / len(short) ** 3:
            self._most.update({path: self._most[path] * 2 for path in short})
        if short and self._most != first:
            self._most.update({path: first[path] for path in short})
            self._fill()

    def shut(self) -> Iterator[tuple[Way, list[Stage]]]:
        """Each way that would close a loop but is never taken, with the stages of that loop."""
        taken = dict.fromkeys((way.stage, way.move.detail) for way, rows in self.rows.items() if rows)
        for way in (x for x in self.rows if x.move.kind == "go" and (x.stage, x.move.detail) not in taken):
            routes = [[way.move.detail]]
            for route in routes:
                routes += [[*route, b] for a, b in taken if a == route[-1] and all(b != x[-1] for x in routes)]
            yield from ((way, route) for route in routes if route[-1] == way.stage)

    def _largest(self, path: Path) -> int:
        def numbers(term: Term) -> Iterator[Any]:
            yield from [abs(term)] if isinstance(term, int | float) and abs(term) <= MOST_COUNTED else ()
            for part in getattr(term, "arguments", ()):
                yield from numbers(self.start[part.path] if isinstance(part, Var) else part)

        return int(max((n for test in self.routing.tests[path] for n in numbers(test.term)), default=0))

    def _fill(self) -> set[Path]:
        """It gives the keys that were not followed far enough to decide a test."""
        self.values: defaultdict[Stage, defaultdict[Path, dict[Any, None]]] = defaultdict(lambda: defaultdict(dict))
        self.values[FIRST].update({path: {value: None} for path, value in self.start.items()})
        self.rows: defaultdict[Way, list[Row]] = defaultdict(list)
        self.lacks: set[Path] = set()
        self._short: set[Path] = set()
        tried: set[Any] = set()
        waiting = {FIRST: None}
        while waiting:
            del waiting[stage := next(iter(waiting))]
            for way in (way for way in self.routing.ways if way.stage == stage):
                here = self.values[stage]
                if prod(len(here[path]) for path in way.reads) > _MOST_ROWS:
                    raise LimitExceeded(f"the keys that {stage.nodes[0]} reads have over {_MOST_ROWS:,} values in all")
                fresh = [x for x in product(*(here[path] for path in way.reads)) if (way, x) not in tried]
                tried.update((way, x) for x in fresh)
                self.rows[way] += [row for x in fresh for row in self._rows(way, dict(zip(way.reads, x, strict=True)))]
                if way.move.kind == "go" and self.rows[way] and self._flow(way):
                    waiting[way.move.detail] = None
        return self._short

    def _flow(self, way: Way) -> bool:
        """Adds the values that a way leaves to those of the next stage. It says whether any is new."""
        is_new = way.move.detail not in self.values
        here, there = self.values[way.stage], self.values[way.move.detail]
        for path in self.routing.tracked:
            before = len(there[path])
            if path in way.reads or path in dict(way.move.writes):
                there[path].update({(row.before | row.after)[path]: None for row in self.rows[way]})
            else:
                there[path].update(here[path])
            is_new |= len(there[path]) > before
        return is_new

    def _rows(self, way: Way, before: Values) -> Iterator[Row]:
        """A value that may be one of several is settled by the first test of it, so that later tests agree."""
        choices = [self._choices(path, value) for path, value in before.items()]
        cases = [dict(zip(before, values, strict=True)) for values in product(*choices)]
        judged = [(case, doubt) for case in cases if (doubt := self._doubt(way, case)) is not None]
        settles = way.stage != FIRST or len(judged) == 1
        for case, doubt in judged:
            settled = {path: x for path, x in case.items() if x is not before[path] and settles}
            try:
                after = {path: evaluate(term, case) for path, term in way.move.writes}
            except Fails:
                self._lack(case, way.reads)
                continue
            if way.move.kind == "go":
                after = settled | {path: self._kept(way, path, value) for path, value in after.items()}
            elif way.move.kind in ("raise", "lack"):
                keys = [x for x in way.move.detail if way.move.kind == "lack" or not self.routing.app.writes(x)]
                self._lack(case, keys)
            yield Row(before, after, doubt)

    def _choices(self, path: Path, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, Vague):
            return (value,)
        samples = self.routing.samples(path) if not value.doubt or value.is_given else ()
        samples = tuple(sample for sample in samples if sample not in value.ruled_out)
        return value.among or (samples and samples + (ABSENT,) * value.gap) or (value,)

    def _doubt(self, way: Way, values: Values) -> str | None:
        """None if the way's tests fail, and else what makes it a guess that they pass, if anything does."""
        doubts, failing = [], []
        for test, wanted in sorted(way.guards, key=lambda guard: guard[0][1:]):
            try:
                result = evaluate(test.term, values)
            except Fails:
                failing += variables(test.term)
                continue
            is_of_start = values.get(_TALK) == Many(0) and not any(is_of(x, op.add) for x in parts_of(test.term))
            if is_of_start and result != evaluate(test.term, values | {_TALK: Many(1)}):
                self._lack(values, [_TALK])
            if not isinstance(result, Vague) and bool(result) != wanted:
                return None
            if isinstance(result, Vague) and result.doubt:
                doubts.append((test, result.doubt))
        self._lack(values, failing)
        for test, _ in doubts:
            self._short.update(path for path in variables(test.term) if doubt_of(values[path]) == _BEYOND)
        said = (
            f"{test.place}: at `{test.text}`, {doubt}" if ".py:" in test.place and ".py:" not in doubt else doubt
            for test, doubt in doubts
        )
        return None if failing else next(said, "")

    def _lack(self, values: Values, paths: Any) -> None:
        self.lacks.update(x for x in paths if x in values and values[x] == self.start[x] in (ABSENT, None, "", Many(0)))

    def _kept(self, way: Way, path: Path, value: Any) -> Any:
        """The value as it is followed, so that there are finitely many."""
        most = self._most[path]
        if len(self.values[way.move.detail][path]) > 4 * most + 40:
            return Vague("Moot does not follow so many values", gap=value is ABSENT)
        if isinstance(value, Many):
            return Many(self._kept(way, path, value.size)) if not isinstance(value.size, Vague) else value
        if not isinstance(value, Span | int | float):
            return value
        low, high = (value.low, value.high) if isinstance(value, Span) else (value, value)
        if low > most or high < -most:
            return Span(most + 1, inf, _BEYOND) if low > most else Span(-inf, -most - 1, _BEYOND)
        if isinstance(value, Span):
            return Span(low if low >= -most else -inf, high if high <= most else inf, value.doubt)
        return value
