"""Holding a run to what its policy declares of its inputs, which an audit has to take on trust."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Protocol

from clingo import Symbol

from ..logic.constants import constant_values
from ..logic.errors import Problem
from ..logic.library import bundled
from ..logic.outline import rules_in
from ..logic.program import Program
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source, Statement
from ..logic.syntax.clauses import clauses
from ..logic.syntax.values import value_of
from ..logic.terms import atom, facts, signature, term
from ..logic.warn import warn
from ..logic.worker import isolated
from .editing import defined_by, deriving
from .language import EXPERT, INPUT, INPUT_DECLARATIONS
from .policy import Policy

_START = atom("start")


class _Turn(Protocol):
    @property
    def n(self) -> int: ...

    @property
    def log(self) -> Sequence[str]: ...

    @property
    def situation(self) -> Sequence[str]: ...


class InputWatch:
    """Warns, once for each input, if nothing supplies it or if it changes otherwise than is declared.

    `program` is the scenario with its library. If the scenario states turns of its own, it has `begun` already.
    """

    def __init__(self, policy: Policy, program: Program, *, begun: bool = False) -> None:
        self._policy, self._program, self._begun = policy, program, begun
        self._warned: set[Symbol] | None = None

    def see(self, turns: Sequence[_Turn], situation: Sequence[Symbol] | AnswerSet) -> None:
        """Check the situation that follows the turns."""
        if not self._policy.inputs:
            return
        experts = tuple(x for x in situation if signature(x) == EXPERT)
        found = unsupplied(self._policy, self._program, experts) if self._warned is None else {}
        if turns or not self._begun:
            action = term(turns[-1].log[0]).arguments[1] if turns else _START
            before = [term(x) for x in turns[-1].situation] if turns else []
            found = (
                _breaches(self._policy, experts, before, action, list(situation), turns[-1].n if turns else 0) | found
            )
        warned, self._warned = self._warned or set(), found.keys() | (self._warned or set())
        warn(problem for subject, problem in found.items() if subject not in warned)


@isolated
def unsupplied(policy: Policy, program: Program, experts: Sequence[Symbol]) -> dict[Symbol, Problem]:
    """The policy's inputs that no rule of the program could derive. Of several of one predicate, one stands for all."""
    library = defined_by(source for source in program.sources if source.kind == "library")
    own = [source for source in program.sources if source.kind != "library"]
    found: dict[Symbol, Problem] = {}
    for declaration in _declared(policy, experts).of(*INPUT):
        (subject,) = declaration.arguments
        if signature(subject) not in library and not _makers(own, subject):
            first = next((x for x in found if signature(x) == signature(subject)), subject)
            cause = f"nothing supplies the input {first}: the scenario neither states nor derives it, so it never holds"
            found[subject] = found.get(first) or stating(policy, declaration).problem(cause)
    return found


@isolated
def _breaches(
    policy: Policy, experts: Sequence[Symbol], before: list[Symbol], action: Symbol, after: list[Symbol], n: int
) -> dict[Symbol, Problem]:
    given = [*_declared(policy, experts), atom("next", action)]
    given += [atom(when, x) for when, atoms in (("before", before), ("after", after)) for x in atoms]
    (answer,) = solve(Program((*bundled("audit/inputs.lp"), facts("<turn>", given))), {("breach", 2)}).answer_sets
    found = {}
    for subject, how in answer.rows("breach", 2):
        holds = "holds" if how.name == "present" else "does not hold"
        cause = f"the input {subject} {holds} after turn {n}, {action}, against its input_change/3, which audits trust"
        if action == _START:
            cause = (
                f"the input {subject} {holds} before the first turn, against its input_change/3, which audits trust;"
                f" input_change(start, may_set, {subject}) would allow either"
            )
        found[subject] = stating(policy, atom(INPUT[0], subject)).problem(cause)
    return found


def _declared(policy: Policy, experts: Iterable[Symbol]) -> AnswerSet:
    program = Program((*deriving(policy.sources, INPUT_DECLARATIONS), facts("<panel>", experts)))
    return next(iter(solve(program, INPUT_DECLARATIONS).answer_sets), AnswerSet(()))


def stating(policy: Policy, declaration: Symbol) -> Statement:
    """The first statement of the policy whose head fits the declaration. Runs in the worker."""
    return _makers(policy.sources, declaration)[0]


def _makers(sources: Sequence[Source], fact: Symbol) -> list[Statement]:
    constants, value = constant_values(sources), value_of(fact)
    statements = (rule.statement for rule in rules_in(sources) if signature(fact) in rule.defines)
    return [s for s in statements if any(clause.head.match(value, {}) for clause in clauses(s, constants))]
