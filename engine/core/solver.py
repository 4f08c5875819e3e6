"""Grounding and solving, with clingo's messages turned into errors that name a file and a line."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from clingo import Control, Function, MessageCode, Observer, Symbol, parse_term

from .arithmetic import TOO_MANY_POINTS, Watchman, overflows, watched
from .errors import BadInput, Problem, refuse
from .lexis import RESCALE
from .program import Program, link, pruned
from .sources import Source, statements
from .syntax.editing import directives, without
from .terms import Signature, opposite, signature, spell, unsigned
from .worker import isolated

MOST_ANSWER_SETS = 1000
LOG = "<log>"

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
    """The optimal answer sets, in a fixed order. It is not `complete` if there are more than were asked for."""

    answer_sets: tuple[AnswerSet, ...]
    complete: bool = True


@isolated
def solve(
    program: Program,
    show: Collection[Signature] | None = None,
    *,
    own: Collection[Signature] = (),
    most: int = MOST_ANSWER_SETS,
) -> Solution:
    """The optimal answer sets that differ in what is shown.

    `show` names predicates as the library does, and `own` as the scenario does. Only the rules that they depend on
    are grounded. With no `show`, every atom is given, under its linked name, unless a `stock` program has a `#show`.
    """
    linked = link(program)
    options = ["--opt-mode=optN", "--models=0"]
    if show is None:
        whole = [source if source.kind == "stock" else without_display(source) for source in linked.sources]
        return _enumerate(ground(pruned(whole, None), options), most, {})
    wanted = {*map(linked.inner, show), *own, *map(opposite, own)}
    signs = "".join(f"#show {spell(predicate)}." for predicate in sorted(wanted))
    needed = pruned(list(map(without_display, linked.sources)), wanted | {TOO_MANY_POINTS})
    sources = [*needed, Source("<shown>", "#show." + signs, "library")]
    back = {linked.inner(predicate): predicate[0] for predicate in linked.primed.intersection(show)}
    return _enumerate(ground(sources, [*options, "--project=show"]), most, back)


def without_display(source: Source) -> Source:
    """The source without its `#show` and `#project`, which would hide atoms that the engine must read."""
    return without(source, directives(source, "#show", "#project"))


def _enumerate(control: Control, most: int, back: dict[Signature, str]) -> Solution:
    found: list[AnswerSet] = []
    with _Complaints(()), control.solve(yield_=True) as models:
        for model in models:
            if model.cost and not model.optimality_proven:
                continue
            atoms: Iterable[Symbol] = model.symbols(shown=True)
            if back:
                atoms = (Function(back.get(unsigned(signature(a)), a.name), a.arguments, a.positive) for a in atoms)
            found.append(AnswerSet(tuple(sorted(atoms)), tuple(model.cost)))
            if len(found) > most:
                break
    return Solution(tuple(sorted(found, key=lambda answer: answer.atoms)[:most]), len(found) <= most)


def ground(sources: Sequence[Source], options: Sequence[str] = (), observer: Observer | None = None) -> Control:
    """A control with the sources grounded. Call it in the worker, on linked sources.

    An `observer` gets the ground program in place of the solver.
    """
    logs = [] if observer else [source for source in sources if source.name == LOG and source.kind == "facts"]
    control, complaints = _parse(watched([source for source in sources if source not in logs]), options)
    if observer:
        control.register_observer(observer, replace=True)
    # A log is solved again at every turn, so its facts are parsed once and handed over as symbols.
    for log in logs:
        with control.backend() as backend:
            for fact in log.text.split(".\n")[:-1]:
                backend.add_rule([backend.add_atom(_parsed_fact(fact))])
    with complaints:
        control.ground([("base", [])], context=Watchman())
    refuse(overflows(control))
    return control


def check_syntax(source: Source) -> None:
    _parse([source], ())


def _parse(sources: Sequence[Source], options: Sequence[str]) -> tuple[Control, _Complaints]:
    complaints = _Complaints(sources)
    control = Control(["--warn=no-atom-undefined", *options], logger=complaints.hear, message_limit=100_000)
    with complaints:
        control.add("base", [], "\n".join(source.text for source in sources))
    return control, complaints


class _Complaints:
    """Collects clingo's messages, and raises them as bad input at the end of a `with` block."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._heard: list[str] = []

    def hear(self, code: MessageCode, message: str) -> None:
        by_definition = re.search(r"tuple ignored:\s*-\d", message)  # #sum+ leaves out negative weights
        if code in (MessageCode.RuntimeError, MessageCode.OperationUndefined) and not by_definition:
            self._heard.append(message)

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if error is None or isinstance(error, RuntimeError):
            syntax = [message for message in self._heard if re.search("(syntax|lexer) error", message)]
            refuse(map(self._problem, syntax[:1] or self._heard))
            if error:
                raise BadInput(self._problem(str(error))) from None

    def _problem(self, message: str) -> Problem:
        place = re.match(r"<block>:(\d+):\S* \w+: ", message)
        if not place:
            overflow = re.search("overflow|too large", message, re.I)
            return Problem("", 0, f"a sum of weights overflows 32 bits; {RESCALE}" if overflow else message.strip())
        line = int(place[1])
        for source in self._sources:
            lines = source.text.split("\n")
            if line <= len(lines):
                break
            line -= len(lines)
        else:
            line = len(lines)
        return _explained(source, line, message[place.end() :])


def _explained(source: Source, line: int, message: str) -> Problem:
    words = " ".join(re.sub(r"#Script\d+", "a computed value", message).split())
    started = [statement for statement in statements(source) if statement.line <= line]
    if unsafe := re.findall(r"note: '([^ ]+)' is unsafe", message):
        names = ", ".join(sorted({"_" if name.startswith("#") else name for name in unsafe}))
        words = f"unsafe variable {names}: nothing in the body gives it a value (a name starts in lower case)"
    elif words.startswith("operation undefined"):
        words = f"{words.partition(': ')[2]} is undefined: a division by zero, or arithmetic on what is not a number"
    elif words.startswith("tuple ignored"):
        words = f"a weight or priority is not a number in {words.partition(': ')[2]}"
    elif words.startswith("syntax error") and started:
        last = started[-1]
        line = min(line, last.line + last.text.rstrip().count("\n"))
        words = words.partition(", expecting")[0]
        if re.match(r"[A-Z]", last.code):
            return last.problem(f"{words}: a predicate starts in lower case, and a title or comment with %")
        if "EOF" in words:
            words = "syntax error: the last statement does not end with a full stop"
        elif last.line < line:
            words += f", in the statement that starts on line {last.line} (is a full stop or a bracket missing?)"
    return Problem(source.name, line, words)
