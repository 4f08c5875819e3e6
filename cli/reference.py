"""Rule files as a reference: each rule with its sentence, its place, and the predicates that it reads and derives."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from moot.engine.logic.errors import BadInput, Problem, did_you_mean
from moot.engine.logic.library import ROOT, bundled, names_in, placed, standard_library
from moot.engine.logic.outline import outline
from moot.engine.logic.solver import check_syntax
from moot.engine.logic.sources import STDIN, Source
from moot.engine.logic.terms import spell
from moot.engine.logic.worker import isolated
from moot.engine.policy.properties import summary
from moot.engine.scenario.scenario import read_bundled_or_own

_BY_NAME = ("policies", "properties", "examples")


@dataclass(frozen=True)
class Entry:
    """A statement. `unless` is the part of `reads` that it does not need: negated, counted or in a condition."""

    line: int
    sentence: str
    text: str
    reads: tuple[str, ...]
    unless: tuple[str, ...]
    derives: tuple[str, ...]


@dataclass(frozen=True)
class Page:
    file: str
    summary: str
    rules: tuple[Entry, ...]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def reference(names: Sequence[str] = (), predicate: str | None = None) -> list[Page]:
    """The rules of the named files, or of the library. With a `predicate`, only those that read or derive it."""
    pages = pages_of(tuple(dict.fromkeys(s for name in names for s in _sources(name))) or standard_library())
    if predicate is None:
        return pages

    def meant(spelt: str) -> bool:
        return predicate in (spelt, spelt.partition("/")[0])

    known = {spelt for page in pages for rule in page.rules for spelt in (*rule.reads, *rule.derives)}
    if not any(map(meant, known)):
        raise BadInput(f"no rule here reads or derives {predicate}{did_you_mean(predicate, known)}")
    kept = ((page, tuple(r for r in page.rules if any(map(meant, (*r.reads, *r.derives))))) for page in pages)
    return [Page(page.file, page.summary, rules) for page, rules in kept if rules]


def _sources(name: str) -> Iterable[Source]:
    """A user's file, or else something bundled: a policy, a property, an example, a folder or a file under asp/."""
    if name == STDIN or Path(name).is_file():
        return read_bundled_or_own([name], "policies")
    inside = placed(name.lower().removeprefix("asp/").removesuffix(".lp").rstrip("/"))
    files = [path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("*/**/*.lp")]
    places = {file.name: f"**/{file.name}" for file in files} | {file.as_posix(): file.as_posix() for file in files}
    places |= {folder.as_posix(): f"{folder.as_posix()}/**/*" for file in files for folder in file.parents[:-1]}
    places |= {stem: f"{folder}/{stem}" for folder in _BY_NAME for stem in names_in(folder)}
    if inside not in places:
        hint = did_you_mean(name, [*places, *(Path(place).name for place in places)])
        raise BadInput(Problem(name, 0, f"no such file, and nothing bundled has that name{hint}"))
    return bundled(f"{places[inside]}.lp")


@isolated
def pages_of(sources: tuple[Source, ...]) -> list[Page]:
    pages = []
    for source in sources:
        check_syntax(source)
        entries = []
        for rule in outline(source):
            predicates = (
                tuple(sorted(map(spell, some))) for some in (rule.reads, rule.reads - rule.needs, rule.defines)
            )
            entries.append(Entry(rule.statement.line, rule.statement.sentence, rule.statement.text, *predicates))
        pages.append(Page(source.name, summary(source), tuple(entries)))
    return pages
