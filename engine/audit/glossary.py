"""The predicate reference, as Markdown, from the declarations in `asp/vocabulary`."""

from __future__ import annotations

from ..logic.library import bundled
from ..logic.sentences import capitalised
from ..logic.vocabulary import Word, vocabulary
from ..policy.reference import summary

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
