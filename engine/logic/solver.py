"""Grounding and solving."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from threading import Timer

from clingo import Control, Function, Observer, Symbol, parse_term

from .arithmetic import TOO_MANY_POINTS, faults, watched
from .errors import refuse
from .messages import ClingoMessages, grounding
from .outline import defined_in, rules_in
from .program import Program, link, pruned, unaffected
from .sources import LOG, Source
from .syntax.editing import directives, without
from .syntax.values import printed
from .terms import Signature, opposite, signature, spell, unsigned
from .warn import warn
from .worker import busy_with, isolated

MOST_ANSWER_SETS = 1000

_parsed_fact = lru_cache(maxsize=100_000)(parse_term)


@dataclass(frozen=True)
class AnswerSet:
    """Atoms in clingo's order of terms, and the cost of the answer set from the highest priority down."""

    atoms: tuple[Symbol, ...]
    cost: tuple[int, ...] = ()

    def __iter__(self) -> Iterator[Symbol]:
        return iter(self.atoms)

    def __contains__(self, atom: Symbol) -> bool:
        return atom in self._members

    def of(self, name: str, arity: int) -> list[Symbol]:
        return self._by_signature.get((name, arity), [])

    def rows(self, name: str, arity: int) -> list[list[Symbol]]:
        """The arguments of each atom of a predicate."""
        return [atom.arguments for atom in self.of(name, arity)]

    def terms(self, name: str) -> list[Symbol]:
        """What a predicate of one argument holds of."""
        return [atom.arguments[0] for atom in self.of(name, 1)]

    @cached_property
    def _members(self) -> frozenset[Symbol]:
        return frozenset(self.atoms)

    @cached_property
    def _by_signature(self) -> dict[Signature, list[Symbol]]:
        index = defaultdict(list)
        for atom in self.atoms:
            index[signature(atom)].append(atom)
        return dict(index)


@dataclass(frozen=True)
class Solution:
    """The optimal answer sets, in a fixed order. It is not `complete` if there are more than were asked for.

    It is not `proved` if the search ran out of patience, and then has the best answer set that was found, if any.
    """

    answer_sets: tuple[AnswerSet, ...]
    complete: bool = True
    proved: bool = True

    @property
    def first(self) -> AnswerSet:
        """The first answer set, or one with no atoms if there is none."""
        return self.answer_sets[0] if self.answer_sets else AnswerSet(())


@isolated
def solve(
    program: Program,
    show: Collection[Signature] | None = None,
    *,
    own: Collection[Signature] = (),
    most: int = MOST_ANSWER_SETS,
    hidden: bool = False,
    patience: float | None = None,
    varying: Collection[Signature] = (),
) -> Solution:
    """The optimal answer sets that differ in what is shown.

    `show` names predicates as the library does, and `own` as the scenario does. Only the rules that they depend on
    are grounded. With no `show`, every atom is given, under its linked name, unless a `stock` program has a `#show`.
    Then `hidden` gives them all even so, with the answer sets in the same order. With `show`, the search for the
    optimum stops after `patience` seconds. If the program is to be solved again and again with other facts of the
    `varying` predicates, what does not depend on them is grounded once.
    """
    linked = link(program, show or ())
    options = ["--opt-mode=optN", "--opt-strategy=bb,inc", "--models=0"]
    if show is None:
        whole = [source if source.kind == "stock" else without_display(source) for source in linked.sources]
        return _enumerate(ground(pruned(whole, None), options), most, {}, hidden)
    wanted = {*map(linked.inner, show), *own, *map(opposite, own)}
    whole = list(map(without_display, linked.sources))
    settled = _settled(whole, frozenset(map(linked.inner, varying))) if varying else None
    needed = pruned(whole, wanted | {TOO_MANY_POINTS}, settled)
    back = {linked.inner(predicate): predicate[0] for predicate in linked.primed.intersection(show)}
    control = ground([*needed, showing(wanted)], [*options, "--project=show"])
    if patience is None:
        return _enumerate(control, most, back)
    alarm = Timer(patience, control.interrupt)
    alarm.start()
    try:
        return _enumerate(control, most, back)
    finally:
        alarm.cancel()


def showing(predicates: Iterable[Signature]) -> Source:
    """The directives that show these predicates and no others."""
    return Source("<shown>", "#show." + "".join(f"#show {spell(p)}." for p in sorted(predicates)), "library")


def _settled(sources: list[Source], varying: frozenset[Signature]) -> dict[Signature, str]:
    """The atoms, by predicate, that hold however facts of the `varying` predicates come and go."""
    passing = [source for source in sources if source.kind == "facts" and defined_in(source) & varying]
    lasting = tuple(source for source in sources if source.text and source not in passing)
    return _grounded_once(lasting, varying.union(*map(defined_in, passing)))


@lru_cache(maxsize=16)
def _grounded_once(sources: tuple[Source, ...], varying: frozenset[Signature]) -> dict[Signature, str]:
    """What a user's rule derives counts as varying, since users' rules are grounded every time."""
    library = tuple(source for source in sources if source.kind == "library")
    others = [source for source in sources if source.kind != "library"]
    derived = (rule.defines for rule in rules_in(source for source in others if source.is_own) if rule.reads)
    fixed = unaffected(library, frozenset().union(*map(defined_in, others)), varying.union(*derived))
    control, facts = ground(pruned(sources, fixed)), {}
    for predicate in fixed:
        found = control.symbolic_atoms.by_signature(*unsigned(predicate), predicate == unsigned(predicate))
        atoms = [(atom.symbol, atom.is_fact) for atom in found]
        if all(is_fact for _, is_fact in atoms):
            facts[predicate] = "".join(f"{text}." for text in printed([symbol for symbol, _ in atoms]))
    return facts


def without_display(source: Source) -> Source:
    """The source without its `#show` and `#project`, which would hide atoms that the engine must read."""
    return source if source.kind == "facts" else _undisplayed(source)


@lru_cache(maxsize=512)
def _undisplayed(source: Source) -> Source:
    return without(source, directives(source, "#show", "#project"))


def _enumerate(control: Control, most: int, back: dict[Signature, str], hidden: bool = False) -> Solution:
    found: list[tuple[list[Symbol], AnswerSet]] = []
    best_so_far: list[Sequence[Symbol]] = []

    def named(atoms: Iterable[Symbol]) -> list[Symbol]:
        if back:
            atoms = (Function(back.get(unsigned(signature(a)), a.name), a.arguments, a.positive) for a in atoms)
        return sorted(atoms)

    with ClingoMessages(()), control.solve(yield_=True) as models:
        for model in models:
            if model.cost and not model.optimality_proven:
                best_so_far = [model.symbols(shown=True)]
                continue
            shown = named(model.symbols(shown=True))
            given = sorted(model.symbols(atoms=True)) if hidden else shown
            found.append((shown, AnswerSet(tuple(given), tuple(model.cost))))
            if len(found) > most:
                break
        else:
            if not found and models.get().interrupted:
                return Solution(tuple(AnswerSet(tuple(named(atoms))) for atoms in best_so_far), proved=False)
    found.sort(key=lambda pair: pair[0])
    return Solution(tuple(answer for _, answer in found[:most]), len(found) <= most)


def ground(sources: Sequence[Source], options: Sequence[str] = (), observer: Observer | None = None) -> Control:
    """A control with the sources grounded. Call it in the worker, on linked sources.

    An `observer` gets the ground program in place of the solver.
    """
    busy_with(lambda: grounding(sources))
    control, suspects = _grounded(watched(sources), options, observer)
    found = faults(_grounded(watched(sources, suspects))[0] if suspects else control)
    stock = {source.name for source in sources if source.kind == "stock"}
    refuse(problem for problem, undefined in found if not undefined or problem.file not in stock)
    warn(replace(problem, cause=f"{problem.cause}, so clingo drops that instance") for problem, _ in found)
    busy_with(lambda: "grounding had ended, and it was looking through the answer sets")
    return control


def _grounded(
    sources: Sequence[Source], options: Sequence[str] = (), observer: Observer | None = None
) -> tuple[Control, set[tuple[str, int]]]:
    """The control, and the files and lines at which a user's operation was undefined."""
    logs = [] if observer else [source for source in sources if source.name == LOG and source.kind == "facts"]
    control, messages = _parse([source for source in sources if source not in logs], options)
    if observer:
        control.register_observer(observer, replace=True)
    # A log is solved again at every turn, so its facts are parsed once and handed over as symbols.
    for log in logs:
        with control.backend() as backend:
            for fact in log.text.split(".\n")[:-1]:
                backend.add_rule([backend.add_atom(_parsed_fact(fact))])
    with messages:
        control.ground([("base", [])])
    return control, messages.suspects


def check_syntax(*sources: Source) -> None:
    for source in sources:
        _parse([source], ())


def _parse(sources: Sequence[Source], options: Sequence[str]) -> tuple[Control, ClingoMessages]:
    messages = ClingoMessages(sources)
    quiet = ("--warn=no-atom-undefined", "--warn=no-global-variable")
    control = Control([*quiet, *options], logger=messages.hear, message_limit=100_000)
    with messages:
        control.add("base", [], "\n".join(source.text for source in sources))
    return control, messages
