"""The vocabulary as Markdown, and the dependencies of some rules as a Graphviz graph."""

from __future__ import annotations

from collections.abc import Sequence

from moot.engine.explain.dot import escaped
from moot.engine.logic.library import bundled
from moot.engine.logic.sentences import capitalised
from moot.engine.logic.terms import spell
from moot.engine.logic.vocabulary import Word, vocabulary
from moot.engine.policy.properties import summary

from ..reference import Page

_CONSTRAINT = "(constraint)"
_PREFACE = """\
# The vocabulary

Every documented predicate. `moot rules --vocabulary` prints this page from the declarations in `asp/vocabulary`, and
`moot rules --predicate NAME` shows the rules that read or derive a predicate.

| Role | Means |
|---|---|
| input | A scenario states it. |
| rule | A scenario defines it by a rule over views. |
| output | Moot derives it. A scenario may read it, and may not define it. |
| report | Moot, a policy or a property derives it. A scenario that defines it gets a helper of its own. |
| situation | A routing policy may read it. |

After a colon stands an argument's type: `integer`, `natural`, `string`, a choice of words, or a predicate that the
argument must satisfy.
"""


def glossary() -> str:
    sections = [_PREFACE]
    for source in bundled("vocabulary/*.lp"):
        topic = source.name.rpartition("/")[2].removesuffix(".lp")
        rows = "".join(_row(word) for word in vocabulary().values() if word.topic == topic)
        sections.append(
            f"## {capitalised(topic)}\n\n{summary(source)}\n\n| Predicate | Role | Meaning |\n|---|---|---|\n{rows}"
        )
    return "\n".join(sections)


def _row(word: Word) -> str:
    typed = ", ".join(f"{p.name}: {p.type}" if p.type else p.name for p in word.parameters)
    meaning = word.meaning.translate({ord(mark): f"\\{mark}" for mark in "_*<"})
    cells = (f"`{word.name}({typed})`" if typed else f"`{word.name}`", ", ".join(sorted(word.roles)), meaning)
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"


def to_dot(pages: Sequence[Page]) -> str:
    """An arrow goes from a predicate to one that is derived from it, and is dashed if no rule needs it to hold.

    Each file is a box round what it is the first to derive.
    """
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
