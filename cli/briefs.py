"""A brief in English, given where a scenario is expected."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.sources import read_text
from moot.engine.logic.warn import warn
from moot.engine.scenario.scenario import load

from .model import required, using_model
from .output import progress, tell, write

if TYPE_CHECKING:
    from moot.llm_bridge.english.client import Model
    from moot.llm_bridge.english.draft import Translation

_SEAL = "% Once this file is edited, it is never written over. "


def as_scenarios(files: Sequence[str], model: str | None, api_base: str | None, sentences: int | None) -> list[str]:
    """The files, with each brief translated, kept beside it as a scenario, and replaced by that."""
    return [_translated(file, model, api_base, sentences) if _is_brief(file, model) else file for file in files]


def read_brief(file: str, text: str, model: Model) -> Translation:
    from moot.llm_bridge.english.brief import translate_brief

    try:
        return translate_brief(text, model, partial(progress, description="Translating"))
    except BadInput as error:
        raise BadInput(*(Problem(p.file or file, p.line, p.cause) for p in error.problems)) from None


def report_untranslated(file: str, translation: Translation) -> None:
    warn(
        Problem(file, entry.sentence.line, f"untranslated, as {entry.reason}: {entry.sentence.text[:200]}")
        for entry in translation.untranslated
    )


def _is_brief(file: str, model: str | None) -> bool:
    """Markdown is a brief, and so is a text file when there is a model, unless it is a scenario under that name."""
    suffix = Path(file).suffix.lower()
    if not Path(file).is_file() or not (suffix in (".md", ".markdown") or (suffix == ".txt" and model)):
        return False
    try:
        load(file)
    except BadInput:
        return not any(mark in read_text(file) for mark in (":-", "option(", "agent(", "briefed(", "happens("))
    return False


def _translated(file: str, model: str | None, api_base: str | None, sentences: int | None) -> str:
    with using_model(model, api_base, sentences) as chosen:
        translation = read_brief(file, read_text(file), required(chosen, f"reading the brief {file}"))
    names = (Path(file).with_suffix(suffix) for suffix in chain([".lp"], (f".{n}.lp" for n in count(2))))
    path = next(name for name in names if not name.exists() or _is_as_written(name))
    write(path, _sealed(translation.text))
    tell(f"The scenario is in {path}. If a sentence was misread, mend it there and run that file.\n", label="")
    if path != (first := Path(file).with_suffix(".lp")):
        warn(Problem(str(first), 0, "has your own changes, so it was neither replaced nor used"))
    report_untranslated(file, translation)
    return str(path)


def _sealed(text: str) -> str:
    return f"{text}\n{_SEAL}{hashlib.sha256(text.encode()).hexdigest()[:12]}\n"


def _is_as_written(path: Path) -> bool:
    text = read_text(path)
    return text == _sealed(text.rpartition(f"\n{_SEAL}")[0])
