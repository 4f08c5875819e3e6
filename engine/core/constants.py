"""Keeping a `#const` of the library or of a policy from rewriting other people's terms. Runs in the worker."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from .lexis import mask
from .outline import rename
from .sources import Source

_NAME = re.compile(r"#(?:show|defined|project)\s+-?[\w']+\s*/\s*\d+\s*\.|(?<![\w'#])([\w']+)(?![\w']|\s*\()")


@lru_cache(maxsize=512)
def constants_in(source: Source) -> frozenset[str]:
    return frozenset(re.findall(r"#const\s+([\w']+)", mask(source.text)) if "#const" in source.text else ())


def confined(sources: Sequence[Source]) -> tuple[Source, ...]:
    """The sources with each such constant primed where its name also occurs outside the files of its kind."""
    for kind in ("library", "policy"):
        names = frozenset().union(*(constants_in(source) for source in sources if source.kind == kind))
        others = [source.text for source in sources if source.kind != kind]
        if taken := {name for name in names for text in others if name in text and _mentions(text, name)}:
            prime = "'" * (1 + max(len(run) for source in sources for run in ["", *re.findall("'+", source.text)]))
            sources = [_primed(s, frozenset(taken), prime) if s.kind == kind else s for s in sources]
    return tuple(sources)


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w']){name}(?![\w'(])", mask(text)))


@lru_cache(maxsize=512)
def _primed(source: Source, names: frozenset[str], prime: str) -> Source:
    """An atom is not a term, so one that has a constant's name keeps it."""
    ends = [found.end() for found in _NAME.finditer(mask(source.text)) if found[1] in names]
    text = prime.join(source.text[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True))
    return rename(replace(source, text=text), {(name + prime, 0) for name in names}, lambda name: name[: -len(prime)])
