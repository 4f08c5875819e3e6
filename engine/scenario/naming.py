"""The scenario files that a test names with `setting(scenario("file"))`, so that it guards them and not a copy."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from clingo import Symbol

from ..logic.errors import BadInput
from ..logic.outline import Rule, outline, rules_in
from ..logic.sources import Source, read_sources
from ..logic.syntax.clauses import heads
from ..logic.syntax.editing import rewritten
from ..logic.syntax.values import symbol
from ..logic.terms import atom, functor, plain, signature, string
from ..logic.vocabulary import vocabulary
from ..logic.worker import isolated

SETTING = ("setting", 1)
_SAME_SETTING = {"no_tom": "tom_depth"}


def may_name(file: str, path: Path, root: Path | None) -> bool:
    """Whether a setting in the file may name the path: any in its folder, or for a test a program under the `root`."""
    is_program = root and path.suffix.lower() == ".lp" and path.resolve().is_relative_to(root.resolve())
    return bool(is_program) or path.resolve().is_relative_to(Path(file).parent.resolve())


def is_of_tests(rule: Rule) -> bool:
    """Whether the statement makes an expectation or a given."""
    return any(p in vocabulary() and vocabulary()[p].topic == "tests" for p in rule.defines)


def with_named(sources: tuple[Source, ...], root: Path) -> tuple[Source, ...]:
    """A test and the scenario files that it names. Their expectations are their own affair, and its settings win."""
    return _with_named(sources, root) if any("scenario" in source.text for source in sources) else sources


@isolated
def _with_named(sources: tuple[Source, ...], root: Path) -> tuple[Source, ...]:
    test, paths = sources[0].name, []
    own = [(rule, setting) for rule in rules_in(sources) for setting in _settings(rule)]
    for rule, setting in own:
        if signature(setting) == ("scenario", 1):
            paths.append(path := Path(os.path.normpath(Path(test).parent / plain(setting.arguments[0]))))
            if not may_name(test, path, root):
                raise BadInput(
                    rule.statement.problem(f"{path} is not a .lp file under the folder of the tests, {root}")
                )
            if not path.is_file():
                raise BadInput(rule.statement.problem(f"the scenario {path} does not exist"))
    decided = {_kind(setting) for _, setting in own}
    return (*sources, *(_as_part(source, Path(test).parent, decided) for source in read_sources(paths)))


def _as_part(source: Source, folder: Path, decided: set[str]) -> Source:
    edits = {}
    for rule in outline(source):
        if settings := list(_settings(rule)):
            kept = (_from(folder, source, setting) for setting in settings if _kind(setting) not in decided)
            edits[rule.statement] = " ".join(f"{atom(SETTING[0], setting)}." for setting in kept)
        elif is_of_tests(rule):
            edits[rule.statement] = ""
    return replace(source, text=rewritten(source, edits).text)


def seen_from(folder: Path, file: Path) -> Symbol:
    """The file's path from the folder, or its whole path if it is on another drive."""
    try:
        return string(Path(os.path.relpath(file, folder)).as_posix())
    except ValueError:
        return string(file.absolute().as_posix())


def _from(folder: Path, source: Source, setting: Symbol) -> Symbol:
    """The setting, with a file that it names as seen from the folder."""
    is_naming = signature(setting) in (("policy", 1), ("rules", 1))
    if is_naming and (path := Path(source.name).parent / plain(setting.arguments[0])).is_file():
        return atom(setting.name, seen_from(folder, path))
    return setting


def _settings(rule: Rule) -> Iterator[Symbol]:
    if rule.kind == "fact" and SETTING in rule.defines:
        facts = (value for head in heads(rule.statement) if not head.names for value in head.values({}))
        yield from (symbol(fact).arguments[0] for fact in facts)


def _kind(setting: Symbol) -> str:
    return _SAME_SETTING.get(functor(setting), functor(setting))
