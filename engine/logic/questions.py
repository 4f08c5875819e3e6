"""Many questions to one ground program, each put as assumptions. Runs in the worker."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from clingo import Function, Symbol

from .program import Program, link, pruned
from .solver import AnswerSet, ground, showing, without_display
from .terms import Signature, signature

# Counted in conflicts and not in seconds, so that a replay on any machine gives up where the first run did.
_MOST_CONFLICTS = 100_000


class TooHard(Exception):
    """A search has met its limit."""


class Questions:
    """The atoms of the `asked` predicates are false unless a question assumes them. Answers have the `shown` ones."""

    def __init__(self, program: Program, asked: Collection[Signature], shown: Collection[Signature]) -> None:
        linked = link(program)
        outer = {linked.inner(predicate): predicate[0] for predicate in (*asked, *shown)}
        rules = pruned(list(map(without_display, linked.sources)), set(outer))
        options = ["--opt-strategy=bb,inc", "--models=0", f"--solve-limit={_MOST_CONFLICTS}"]
        self._control = ground([*rules, showing(map(linked.inner, shown))], options)
        atoms = (found for inner in outer for found in self._control.symbolic_atoms.by_signature(*inner))
        self._names: dict[Symbol, Symbol] = {}
        self._literals: dict[Symbol, int] = {}
        for found in atoms:
            name = self._names[found.symbol] = Function(outer[signature(found.symbol)], found.symbol.arguments)
            self._literals[name] = found.literal
        self._asked = {literal for found, literal in self._literals.items() if signature(found) in asked}

    def atoms(self, name: str, arity: int) -> list[Symbol]:
        """The atoms of a predicate that could hold, in order."""
        return sorted(found for found in self._literals if signature(found) == (name, arity))

    def best(self, assumed: Iterable[Symbol]) -> AnswerSet | None:
        """An optimal answer set that has these atoms, if there is one."""
        return self._last(assumed, "opt", "auto")

    def possible(self, assumed: Iterable[Symbol]) -> AnswerSet:
        """What holds in some answer set that has these atoms."""
        return self._last(assumed, "ignore", "brave") or AnswerSet(())

    def _last(self, assumed: Iterable[Symbol], optimisation: str, enumeration: str) -> AnswerSet | None:
        true = {self._literals[found] for found in assumed}
        settings: Any = self._control.configuration.solve
        settings.opt_mode, settings.enum_mode = optimisation, enumeration
        last = None
        with self._control.solve(sorted([*true, *(-literal for literal in self._asked - true)]), yield_=True) as models:
            for model in models:
                last = model.symbols(shown=True)
                if optimisation == "opt" and not model.cost:
                    break
            else:
                if not models.get().exhausted:
                    raise TooHard
        return None if last is None else AnswerSet(tuple(sorted(self._names[found] for found in last)))
