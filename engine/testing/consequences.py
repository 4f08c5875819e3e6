"""Asking what holds in some optimal answer set, without listing the answer sets. Runs in the worker."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from clingo import Symbol

from ..core.program import Program, link, pruned
from ..core.solver import ground, without_display
from ..core.sources import Source
from ..core.terms import Signature, spell


def possible(
    program: Program, show: Collection[Signature], probes: str = "", options: Sequence[str] = ("--opt-mode=optN",)
) -> list[Symbol] | None:
    """The shown atoms that hold in at least one optimal answer set, or None if there is no answer set.

    `probes` are rules over the linked program. Only what they and `show` depend on is grounded.
    """
    linked = [without_display(source) if source.kind != "facts" else source for source in link(program).sources]
    shown = Source("<shown>", "#show." + "".join(f"#show {spell(predicate)}." for predicate in sorted(show)))
    sources = [*pruned([*linked, Source("<expectations>", probes)], show), shown]
    control, found = ground(sources, ["--enum-mode=brave", "--models=0", *options]), None
    with control.solve(yield_=True) as models:
        for model in models:
            found = list(model.symbols(shown=True))
    return found
