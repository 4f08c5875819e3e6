"""What `--answer-sets` prints."""

from __future__ import annotations

from collections.abc import Iterable

from moot.engine.answers.justification import Justification

from ..output import say

_MOST_ABSENT = 4


def show_justifications(justifications: Iterable[Justification], indent: int) -> None:
    """Each as a labelled atom, then the atoms that it follows from and where the rules are."""
    for found in justifications:
        absent = [f"not {atom}" for atom in found.absent[:_MOST_ABSENT]]
        more = ["…"] * (len(found.absent) > _MOST_ABSENT)
        lines: dict[str, list[int]] = {}
        for rule in found.rules:
            lines.setdefault(rule.file.removeprefix("asp/"), []).append(rule.line)
        places = "  ".join(f"{file}:{','.join(map(str, sorted(set(numbers))))}" for file, numbers in lines.items())
        say((f"{found.of:<10} ", "dim"), found.atom, indent=indent)
        say(
            ("from ", "dim"),
            "  ".join([*found.atoms, *absent, *more]) or "nothing: no other rule applies",
            indent=indent + 6,
        )
        say((f"by   {places}", "dim"), indent=indent + 6)
