"""What `--answer-sets` adds to a turn, or with no turn to the decision."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..output import say

if TYPE_CHECKING:
    from moot.engine.answers.justification import Justification
    from moot.engine.discussion.records import Json
    from moot.engine.discussion.run import Run

_MOST_ABSENT = 4


def as_json(discussion: Run, turn: int | None = None) -> list[Json]:
    return [found.to_json() for found in _found(discussion, turn)]


def show(discussion: Run, turn: int | None = None) -> None:
    """Each as a labelled atom, then the atoms that it follows from and where the rules are."""
    justifications, indent = _found(discussion, turn), 5 if turn else 2
    if justifications and not turn:
        say()
        say(("What the totals and bars follow from", "bold"))
    for found in justifications:
        absent = [f"not {atom}" for atom in found.absent[:_MOST_ABSENT]] + ["…"] * (len(found.absent) > _MOST_ABSENT)
        lines: dict[str, set[int]] = {}
        for rule in found.rules:
            lines.setdefault(rule.file, set()).add(rule.line)
        places = "  ".join(f"{file}:{','.join(map(str, sorted(numbers)))}" for file, numbers in lines.items())
        premises = "  ".join([*found.atoms, *absent]) or "nothing: no other rule applies"
        say((f"{found.of} ", "bold"), found.atom, indent=indent)
        say(("from ", "dim"), premises, indent=indent + 2)
        say((f"by {places}", "dim"), indent=indent + 2)


def _found(discussion: Run, turn: int | None) -> list[Justification]:
    from moot.engine.answers.justification import of_decision, of_turn  # Most runs need no prover.

    return of_turn(discussion, turn) if turn else of_decision(discussion)
