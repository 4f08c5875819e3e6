"""The predicates that cross between the rules and Python: the log, the situation, moves and the decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from clingo import Symbol
from clorm import BaseField, Predicate, field, unify

from ..logic.solver import AnswerSet
from ..logic.terms import Signature

_P = TypeVar("_P", bound=Predicate)


class _Term(BaseField):
    """Any ground term, left as clingo's symbol: a scenario's names may be constants, strings or compound."""

    @staticmethod
    def cltopy(symbol: Symbol) -> Symbol:
        return symbol

    @staticmethod
    def pytocl(symbol: Symbol) -> Symbol:
        return symbol


def any_term() -> Any:
    return field(_Term)


class Routed(Predicate):
    turn: int
    action: Symbol = any_term()

    if TYPE_CHECKING:  # clorm writes the constructor, out of mypy's sight.

        def __init__(self, turn: int, action: Symbol) -> None: ...


class Logged(Predicate):
    turn: int
    who: Symbol = any_term()
    move: Symbol = any_term()

    if TYPE_CHECKING:

        def __init__(self, turn: int, who: Symbol, move: Symbol) -> None: ...


class Open(Predicate):
    issue: Symbol = any_term()
    area: Symbol = any_term()


class Move(Predicate):
    who: Symbol = any_term()
    move: Symbol = any_term()


class MoveForm(Predicate, name="move_form"):
    move: Symbol = any_term()
    role: Symbol = any_term()
    place: Symbol = any_term()


class Total(Predicate):
    view: Symbol = any_term()
    option: Symbol = any_term()
    points: int


class AreaTotal(Predicate, name="area_total"):
    option: Symbol = any_term()
    area: Symbol = any_term()
    points: int


class Barred(Predicate):
    view: Symbol = any_term()
    option: Symbol = any_term()
    reason: Symbol = any_term()


class Funded(Predicate):
    option: Symbol = any_term()
    tier: Symbol = any_term()
    amount: int


class OutcomeHas(Predicate, name="outcome_has"):
    outcome: int
    member: int
    option: Symbol = any_term()
    tier: Symbol = any_term()


class Factor(Predicate):
    claim: Symbol = any_term()
    option: Symbol = any_term()
    points: int


class Roadmap(Predicate):
    phase: int
    step: Symbol = any_term()


class Metric(Predicate):
    measure: Symbol = any_term()
    part: int
    whole: int


def signature_of(predicate: type[Predicate]) -> Signature:
    return predicate.meta.name, predicate.meta.arity


def read(answer: AnswerSet, predicate: type[_P]) -> list[_P]:
    """The atoms of a predicate, in order. clorm drops an atom that does not fit, which here would be a defect."""
    atoms = answer.of(*signature_of(predicate))
    found: list[_P] = unify([predicate], atoms, ordered=True)  # type: ignore[assignment]
    assert len(found) == len(atoms), f"ill-typed {predicate.meta.name} atoms"
    return found
