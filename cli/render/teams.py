"""A team's routes as a Graphviz graph."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from moot.engine.explain.dot import escaped
from moot.engine.policy.wording import action_text

if TYPE_CHECKING:
    from moot.engine.audit.bdd.routes import RouteEdge
    from moot.engine.audit.records import Audit, Counterexample

_RED = "#c0392b"


def routes_dot(edges: Sequence[RouteEdge], audit: Audit) -> str:
    """A pick is dashed. The first counterexample is red, with its turns' numbers, and its loop is bold."""
    name, found = next(((p.name, p.counterexample) for p in audit.properties if p.counterexample), ("", None))
    turns = _numbered(found) if found else {}
    nodes = {action: f"n{n}" for n, action in enumerate(dict.fromkeys(["", *(edge.target for edge in edges)]))}
    title = f"{audit.policy}" + (f"\nIn red, {name}: {found.fault}" if found else "")
    lines = [f'rankdir=LR; labelloc=t; label="{_label(title, 90)}"; fontname="Helvetica";']
    lines += ['node [shape=box, style=rounded, fontname="Helvetica"]; edge [fontname="Helvetica", fontsize=10];']
    for action, node in nodes.items():
        shape = "" if action.startswith("speak(") else ", shape=ellipse, peripheries=2" if action else ", shape=plain"
        lines.append(f'{node} [label="{_label(action_text(action) if action else "start")}"{shape}];')
    lines += [_edge(edge, nodes, turns.get((edge.source, edge.target), []), found) for edge in edges]
    return "\n".join(["digraph routes {", *(f"  {line}" for line in lines), "}\n"])


def _numbered(found: Counterexample) -> dict[tuple[str, str], list[int]]:
    """The turns of the run by the edge that each takes."""
    actions = ["", *(turn.action for turn in found.turns)]
    turns: dict[tuple[str, str], list[int]] = {}
    for n in range(1, len(actions)):
        turns.setdefault((actions[n - 1], actions[n]), []).append(n)
    return turns


def _edge(edge: RouteEdge, nodes: dict[str, str], turns: list[int], found: Counterexample | None) -> str:
    in_loop = bool(found and found.loop and turns and turns[-1] >= found.loop)
    numbers = ", ".join(map(str, turns if len(turns) < 5 else [*turns[:3], "…"]))
    mark = [f"turn {numbers}{', and for ever' * in_loop}"] if turns else []
    label = _label("\n".join([*mark, *edge.conditions]))
    style = ", style=dashed" * edge.is_pick + f', color="{_RED}", fontcolor="{_RED}"' * bool(turns)
    return f'{nodes[edge.source]} -> {nodes[edge.target]} [label="{label}"{style}{", penwidth=2.5" * in_loop}];'


def _label(text: str, columns: int = 32) -> str:
    def lines() -> Iterator[str]:
        for line in text.split("\n"):
            yield from map(escaped, textwrap.wrap(line, columns))

    return "\\n".join(lines())
