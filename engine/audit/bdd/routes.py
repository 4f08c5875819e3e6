"""The routes that runs really take, as a graph from each speaker to what can come next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from clingo import Symbol, SymbolType

from ...logic.terms import atom, plain
from ...logic.worker import isolated
from ...policy.policy import Policy
from ..spec import spec_for
from .diagrams import Diagram, Field
from .model import model_of
from .runs import plain_runs


class RouteEdge(NamedTuple):
    """After the action `source`, which is empty at the start, `target` can come. It can only if `conditions` hold."""

    source: str
    target: str
    conditions: tuple[str, ...]
    is_pick: bool


@isolated
def routes_of(team: Policy, assumptions: Sequence[str | Path]) -> list[RouteEdge]:
    spec = spec_for([team], assumptions)
    policy, runs = model_of(spec).policies[0], plain_runs(spec)
    speakers = policy.fields[atom("last_speaker")]
    sources = {"": speakers.empty} | {str(atom("speak", *x.arguments)): last for x, last in speakers.holds.items()}
    telling = [f for f in runs.fields if f is not speakers and f in policy.fields.values()]
    edges = []
    for source, last in sources.items():
        here = runs.reached & last
        for action, where in sorted(policy.actions.items()):
            if (taken := here & where).satisfiable():
                is_pick = (runs.situations(taken) & here & ~where).satisfiable()
                edges.append(RouteEdge(source, str(action), tuple(_conditions(here, taken, telling)), is_pick))
    return edges


def _conditions(here: Diagram, taken: Diagram, fields: Sequence[Field]) -> Iterator[str]:
    """Each field that has fewer values where the route is taken than the conditions so far leave it."""
    for field in fields:
        cases: dict[Symbol | None, Diagram] = {None: field.empty}
        cases.update(field.holds.items())
        lacking = [x for x, case in cases.items() if (here & case).satisfiable() and not (taken & case).satisfiable()]
        if lacking:
            for x in lacking:
                here &= ~cases[x]
            held = [x for x, case in cases.items() if (taken & case).satisfiable()]
            yield _worded(next(iter(field.holds)), held, lacking)


def _worded(sample: Symbol, held: list[Symbol | None], lacking: list[Symbol | None]) -> str:
    subject = sample.arguments[0]
    if sample.name == "signalled":
        return f"{'not ' * (None in held)}{subject}"
    if sample.name == "spoke":
        return f"{plain(subject)} has {'not ' * (None in held)}spoken"
    has, lacks = ([atom("nobody") if x is None else x.arguments[-1] for x in some] for some in (held, lacking))
    is_denied = len(lacks) < len(has)
    spelt = " or ".join(map(plain, lacks if is_denied else has))
    if sample.name != "state":
        return f"{'not ' * is_denied}after {spelt}"
    if len(has) > 1 and has[0].type is SymbolType.Number and (has[-1] < lacks[0] or lacks[-1] < has[0]):
        return f"{plain(subject)} {f'< {lacks[0]}' if has[-1] < lacks[0] else f'> {lacks[-1]}'}"
    return f"{plain(subject)} {'≠' if is_denied else '='} {spelt}"
