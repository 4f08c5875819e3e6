"""The dependency graph of some rules, for Graphviz. An arrow goes from a predicate to one that is derived from it."""

from __future__ import annotations

from collections.abc import Sequence

from ..explain.dot import escaped
from ..logic.terms import spell
from ..logic.vocabulary import vocabulary
from ..policy.reference import Page

_CONSTRAINT = "(constraint)"


def to_dot(pages: Sequence[Page]) -> str:
    """Each file is a box round what it is the first to derive. An arrow that no rule needs to hold is dashed."""
    documented = set(map(spell, vocabulary()))
    needed: dict[tuple[str, str], bool] = {}
    homes: dict[str, str] = {}
    for page in pages:
        for rule in page.rules:
            for head in rule.derives or [_CONSTRAINT] * bool(rule.reads):
                homes.setdefault(head, page.file)
                for read in rule.reads:
                    needed[read, head] = needed.get((read, head), False) or read not in rule.unless

    def node(name: str, colour: str) -> str:
        return f'"{name}" [fillcolor="{colour}"{", penwidth=2" * (name in documented)}];'

    lines = ["rankdir=LR;", 'graph [fontname="Helvetica", fontsize=11];']
    lines.append('node [shape=box, style="filled,rounded", fontname="Helvetica", fontsize=10];')
    lines += [node(name, "#e6f4e6") for name in sorted({read for read, _ in needed} - homes.keys())]
    for index, file in enumerate(dict.fromkeys(homes.values())):
        lines += [f"subgraph cluster_{index} {{", f'  label="{escaped(file)}"; color="#999999";']
        lines += [*(f"  {node(name, '#eef3fb')}" for name, home in homes.items() if home == file), "}"]
    lines += [f'"{read}" -> "{head}"{" [style=dashed]" * (not sure)};' for (read, head), sure in sorted(needed.items())]
    return "\n".join(["digraph rules {", *(f"  {line}" for line in lines), "}\n"])
