"""The runs of a machine from the start: what they reach, where they can go on for ever, and the shortest of them.

Every set here is a set of moments, which are situations with their picks. Runs in the worker.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..spec import AuditSpec
from .diagrams import Diagram, Field, all_of, any_of, one_of, some_of_both
from .model import BddModel, Component, model_of

Fairness = Sequence[tuple[Diagram, Diagram]]
"""Pairs of a chance and its outcome. A run is fair if no chance recurs for ever without its outcome recurring too."""


class RunPath(NamedTuple):
    """Single moments from the start. After the last, those from the index `loop` on repeat."""

    moments: list[Diagram]
    loop: int | None = None


class Runs:
    """The runs of the model's policies in step, under its assumptions, with the state of some `watchers`.

    Only the fields that some part reads are followed. A run goes on only from the moments in `going`.
    """

    def __init__(self, model: BddModel, watchers: Sequence[Component] = (), going: Diagram | None = None) -> None:
        self._variables, self.assumed = model.variables, [model.component(rules) for rules in model.spec.assumptions]
        parts = [*model.policies, *self.assumed, *watchers]
        read = frozenset().union(*(part.reads for part in parts))
        owned = [(field, part) for part in parts for field in part.fields.values() if field in read]
        owned.sort(key=lambda pair: _number(pair[0].now[0]))
        self.fields = [field for field, _ in owned]
        now, then, saved = ([bit for f in self.fields for bit in getattr(f, copy)] for copy in ("now", "then", "saved"))
        picks = [bit for part in parts if part.pick for bit in part.pick.now]
        self._moment, self._saved, self._bits = [*picks, *now], saved, len(now)
        self._picks, self._now, self._then = all_of(picks), all_of((*picks, *now)), all_of(then)
        self._to_now = self._now.make_substitution(zip(map(_number, then), now, strict=True))
        self._to_then = self._now.make_substitution(zip(map(_number, now), then, strict=True))
        self._same = all_of(a.equiv(b) for a, b in zip(reversed(now), reversed(saved), strict=True))
        self.moments = all_of(policy.decisions.moments for policy in model.policies)
        self.moments &= all_of(part.decisions.consistent for part in self.assumed)
        self.going = self.moments & all_of(policy.speaks for policy in model.policies)
        self.going &= all_of(part.sound for part in parts) & (self._variables.true if going is None else going)
        self.first = all_of(_starting(field, part) for field, part in owned)
        self._step = self.going
        for field, part in owned:
            self._step &= field.becomes(part.after)
        self._step = self._step.exists(all_of(bit for field in model.carried for bit in field.now))

    def situations_after(self, some: Diagram) -> Diagram:
        return some_of_both(some, self._step, self._now).substitute(self._to_now)

    def after(self, some: Diagram) -> Diagram:
        return self.situations_after(some) & self.moments

    def before(self, some: Diagram) -> Diagram:
        return some_of_both(self._step, self.situations(some).substitute(self._to_then), self._then)

    def situations(self, some: Diagram) -> Diagram:
        """The same situations with any pick."""
        return some.exists(self._picks)

    @cached_property
    def _rings(self) -> list[Diagram]:
        """The moments by the fewest turns that lead to them."""
        rings = [reached := self.first & self.moments]
        while (ring := self.after(rings[-1]) & ~reached).satisfiable():
            rings.append(ring)
            reached |= ring
        return rings

    @cached_property
    def reached(self) -> Diagram:
        return any_of(self._rings)

    def count(self) -> int:
        """How many situations are reached, told apart only by what the rules read."""
        return self.situations(self.reached).sat_count(self._bits)

    def leading_to(self, goal: Diagram, inside: Diagram) -> Diagram:
        """The moments from which the goal can be reached without leaving `inside`."""
        found = newest = goal & inside
        while (newest := self.before(newest) & inside & ~found).satisfiable():
            found |= newest
        return found

    def endless(self, inside: Diagram, fairness: Fairness = ()) -> tuple[Diagram, int]:
        """A part of `inside` that has every fair loop within it, or nothing if there is none; and the rounds taken.

        With no fairness, if nothing is left, that is the most moments that a run can spend within it.
        """
        left, rounds = inside & self.reached, 0
        while True:
            kept = left & self.before(left)
            for chance, outcome in fairness:
                kept &= ~chance | self.leading_to(outcome, kept)
            if kept == left:
                return left, rounds
            left, rounds = kept, rounds + 1

    def shortest(self, goal: Diagram) -> RunPath | None:
        """A shortest run to one of the moments."""
        for index, ring in enumerate(self._rings):
            if (hit := ring & goal).satisfiable():
                return RunPath(self._back_to_the_start(one_of(hit, self._moment), index))
        return None

    def _back_to_the_start(self, last: Diagram, index: int) -> list[Diagram]:
        moments = [last]
        for ring in reversed(self._rings[:index]):
            moments.append(one_of(ring & self.before(moments[-1]), self._moment))
        return moments[::-1]

    def shortest_loop(self, inside: Diagram, fairness: Fairness = ()) -> RunPath:
        """A run with the fewest turns in all that ends in a fair loop within `inside`, which `endless` has left.

        The search carries along where the loop began, and a flag for each chance and outcome that it has met since.
        """
        flags = [(self._variables.variable(), met) for pair in fairness for met in pair]
        bits = [flag for flag, _ in flags]
        fair = all_of(chance.imp(outcome) for chance, outcome in zip(bits[::2], bits[1::2], strict=True))
        fresh = inside & self._same & all_of(~bit for bit in bits)
        layers: list[Diagram] = []
        seen = onward = self._variables.false
        while not (closing := onward & self._same & fair).satisfiable():
            layer = onward & inside | (
                self._rings[len(layers)] & fresh if len(layers) < len(self._rings) else onward & inside
            )
            for flag, met in flags:
                layer = met.ite(layer.exists(flag) & flag, layer)
            layers.append(layer & ~seen)
            assert layers[-1].satisfiable() or len(layers) < len(self._rings)
            seen |= layer
            onward = self.situations_after(layers[-1])
        carried = all_of((*self._saved, *bits))
        loop, wanted = [], self.before(closing)
        while True:
            point = one_of(layers.pop() & wanted, [*self._saved, *bits, *self._moment])
            loop.append(point.exists(carried))
            for flag, met in flags:
                point = met.ite(point.exists(flag), point)
            if len(layers) < len(self._rings) and (point & fresh & self._rings[len(layers)]).satisfiable():
                return RunPath(self._back_to_the_start(loop[-1], len(layers))[:-1] + loop[::-1], len(layers))
            wanted = self.before(point)


@lru_cache(maxsize=1)
def plain_runs(spec: AuditSpec) -> Runs:
    """The runs with no property's state."""
    return Runs(model_of(spec))


def runs_for(spec: AuditSpec, watcher: Component) -> Runs:
    runs = plain_runs(spec)
    is_covered = watcher.reads.issubset(runs.fields) and watcher.sound.valid()
    return runs if is_covered else Runs(model_of(spec), [watcher])


def _number(variable: Diagram) -> int:
    return variable.node_var() or 0


def _starting(field: Field, part: Component) -> Diagram:
    return next((where for x, where in field.holds.items() if str(x) in part.start), field.empty)
