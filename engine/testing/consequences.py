"""Asking what holds in some optimal answer set, without listing the answer sets. Runs in the worker."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from clingo import Symbol

from ..logic.program import Program, link, pruned
from ..logic.solver import ground, showing, without_display
from ..logic.sources import Source
from ..logic.terms import Signature


def probing(source: Source, rules: Iterable[str]) -> Source:
    """Rules that read a source's predicates. They are of its kind, so that linking renames the two alike."""
    return Source(f"<probes of {source.name}>", "\n".join(rules), source.kind)


def marks(name: str, arity: int) -> frozenset[Signature]:
    """What probes derive. Each kind of source has its own predicate, since linking would part a shared one."""
    return frozenset((f"__{name}_{kind}", arity) for kind in ("user", "policy", "rules", "stock", "library"))


def possible(
    program: Program,
    show: Collection[Signature],
    *,
    rules: str = "",
    reads: Collection[Signature] = (),
    options: Sequence[str] = ("--opt-mode=optN",),
) -> list[Symbol] | None:
    """The shown atoms that hold in at least one optimal answer set, or None if there is no answer set.

    `rules` are added to the linked program, and read the predicates `reads`. Only what these and `show` depend on is
    grounded.
    """
    needed = pruned(list(map(without_display, link(program).sources)), {*show, *reads})
    sources = [*needed, Source("<expectations>", rules, "library"), showing(show)]
    control, found = ground(sources, ["--enum-mode=brave", "--models=0", *options]), None
    with control.solve(yield_=True) as models:
        for model in models:
            found = list(model.symbols(shown=True))
    return found
