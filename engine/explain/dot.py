"""An explanation as a Graphviz graph. An arrow goes from an atom to what it rests on."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from . import text
from .records import Account, Claim

_COLUMNS = 44
_DERIVED, _STATED, _ABSENT, _ASIDE = "#eef3fb", "#e6f4e6", "#fdeceb", "#fffbe6"
_STYLE = 'rankdir=LR; node [shape=box, style="filled,rounded", fontname="Helvetica", fontsize=10];'


def of(explanation: Account) -> str:
    tree, lines = text.Tree(explanation.proof), [_STYLE]
    items = list(tree.roots)
    numbers = {item: number for number, item in enumerate(items) if isinstance(item, Claim)}
    for number, item in enumerate(items):
        title, notes, below = tree.branch(item)
        colour = {"atom": _DERIVED if below or notes else _STATED, "absent": _ABSENT}.get(title[0][1], _ASIDE)
        lines.append(_node(f"n{number}", colour, [text.Line(title).plain(), *(note for note, _ in notes)]))
        for child in below:
            target = numbers.setdefault(child, len(items)) if isinstance(child, Claim) else len(items)
            items += [child] * (target == len(items))
            is_absent = isinstance(child, Claim) and not child.holds
            lines.append(f"n{number} -> n{target}{' [style=dashed]' * is_absent};")
    if contrast := [line.plain() for line in text.contrast(explanation)]:
        lines.append(_node("contrast", _ASIDE, contrast))
    return "\n".join(["digraph why {", *(f"  {line}" for line in lines), "}\n"])


def _node(name: str, colour: str, texts: Iterable[str]) -> str:
    label = "".join(f"{escaped(line)}\\l" for part in texts for line in textwrap.wrap(part, _COLUMNS))
    return f'{name} [label="{label}", fillcolor="{colour}"];'


def escaped(label: str) -> str:
    """Graphviz reads backslashes and HTML entities in a label."""
    printable = "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in label)
    return printable.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
