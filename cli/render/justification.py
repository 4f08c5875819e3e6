"""What `--answer-sets` adds to a turn, or with no turn to the decision: each conclusion as a ground rule."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..output import say

if TYPE_CHECKING:
    from moot.engine.answers.justification import Justification
    from moot.engine.discussion.records import Json
    from moot.engine.discussion.run import Run

_KEY = (
    "Each line is conclusion :- premises, to which the shared ones are added. A view (a,b) is b as a pictures it.\n"
    "moot rules --vocabulary explains each predicate, and moot why ATOM --turn N gives the rules in between."
)
_CAST = ("expert(", "option(", "area(", "agent(", "enabled(")
_SELDOM_STATED = ("mitigation(", "weight(", "cares(")
_FLOOR = ("speaking(", "reviewing", "integrating")  # The heading of a turn says who has it.


def of(discussion: Run, turn: int | None = None) -> list[Justification]:
    from moot.engine.answers.justification import of_decision, of_turn  # Most runs need no prover.

    return of_turn(discussion, turn) if turn else of_decision(discussion)


def as_json(discussion: Run, turn: int | None = None) -> list[Json]:
    return [found.to_json() for found in of(discussion, turn)]


def show_cast(justifications: Iterable[Justification]) -> None:
    """How to read what follows, and the premises that hardly any conclusion does without."""
    say()
    say(("Justification", "bold"))
    say((_KEY, "dim"), indent=2)
    if cast := sorted({atom for found in justifications for atom in found.premises if atom.startswith(_CAST)}):
        say(("Throughout: ", "dim"), ", ".join(cast), indent=2)


def show(justifications: Sequence[Justification], indent: int) -> None:
    """A premise that several of the conclusions share is printed once, before them. A route stands apart."""
    bodies = {found.atom: _body(found) for found in justifications if found.of != "route"}
    uses = Counter(premise for body in bodies.values() for premise in body)
    own = {atom: [premise for premise in body if uses[premise] == 1] for atom, body in bodies.items()}
    for route in (found for found in justifications if found.of == "route"):
        _rule(route.atom, _body(route), indent)
    if shared := [premise for premise, count in uses.items() if count > 1]:
        say(("Shared: ", "dim"), ", ".join(shared), indent=indent)
    for atom in filter(own.get, own):
        _rule(atom, own[atom], indent)
    if bare := [atom for atom in own if not own[atom]]:
        say(("From those alone: ", "dim"), (", ".join(bare), "cyan"), indent=indent)


def _rule(head: str, body: list[str], indent: int) -> None:
    say((head, "cyan"), f" :- {', '.join(body)}." if body else ", as no other rule applies.", indent=indent)


def _body(found: Justification) -> list[str]:
    premises = [atom for atom in found.premises if found.of == "route" or not atom.startswith(_CAST)]
    premises = [atom for atom in premises if not atom.startswith(_FLOOR)]
    return [*premises, *(f"not {atom}" for atom in found.absent if not atom.startswith(_SELDOM_STATED))]
