"""A saved test, of this or an earlier release: saying what has changed since, and pinning it again."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from clingo import SymbolType

from ..logic.errors import Problem
from ..logic.outline import Rule, outline
from ..logic.sources import Source, read_sources, read_text
from ..logic.syntax.editing import rewritten, without
from ..logic.worker import isolated
from .case import load_case
from .expectations import AT_TURN
from .judging import Miss
from .snapshot import DECISION, THE_END, WHAT_HOLDS, joined, pins
from .trial import Trial

_DECIDING = "|".join(pattern.partition("(")[0] for pattern in DECISION)
_OF_A_RUN = re.compile(
    rf"expect_at\(\d+, (next|reason)\(|expect(_only|_not)?\((?:{_DECIDING})\(|expect\(logged\(\d|expect_outcome\("
)
_OF_A_STORY = re.compile(r"expect\(|expect_no_answer_set\.")
_SCRIPT = re.compile(r"given\(\d+, (pick|signal)\(")
_HEADINGS = re.compile(rf"^(% Turn \d+\.|{re.escape(THE_END)}|{re.escape(WHAT_HOLDS)})$", re.MULTILINE)
# Format 2 saved a team's run with no headings.
_BARE_TEAM = re.compile(r"(setting\(.*\n)+\n(expect_at\(\d+, next\(.*\n)+\nexpect_outcome\(\w+\)\.\s*")
_GONE = "\x02"


def is_saved(source: Source) -> bool:
    return bool({THE_END, WHAT_HOLDS} & set(_HEADINGS.findall(source.text)) or _BARE_TEAM.fullmatch(source.text))


def what_changed(trial: Trial, misses: list[Miss]) -> list[Miss]:
    """The misses of a saved discussion: first whether the decision changed, and then only where the talk parted."""
    if not (trial.run and trial.run.outcome and trial.case.kind == "discussion" and misses):
        return misses
    turns = {miss: n for miss in misses if (n := _turn_of(miss))}
    ending = [miss for miss in misses if miss not in turns]
    deciding = any(miss.expectation and _OF_A_RUN.match(str(miss.expectation.fact)) for miss in ending)
    verdict = "the decision changed" if deciding else "the decision is the same"
    file, parting = trial.case.scenario.sources[0].name, min(turns.values(), default=0)
    found = [
        Miss(Problem(file, 0, f"{verdict}. {trial.run.result(firmness=False).decision.summary}")),
        *_one_explained(ending),
    ]
    if parting:
        later = sum(n > parting for n in turns.values())
        rest = f", and {later} expectation{'s' * (later > 1)} of later turns failed too" if later else ""
        found.append(Miss(Problem(file, 0, f"the talk parts in turn {parting}{rest}")))
    return [*found, *_one_explained([miss for miss, n in turns.items() if n == parting])]


def _one_explained(misses: list[Miss]) -> list[Miss]:
    return [*misses[:1], *(replace(miss, program=None) for miss in misses[1:])]


def decision_in(text: str) -> set[str]:
    """The lines that pin the outcome and the choice, as every release has."""
    return set(re.findall(r"^expect(?:_outcome|\((?:chosen|tied|funded))\(.*", text, re.MULTILINE))


def _turn_of(miss: Miss) -> int:
    if miss.expectation and (miss.expectation.predicate in AT_TURN or miss.expectation.subject == ("logged", 3)):
        turn = miss.expectation.turn if miss.expectation.predicate in AT_TURN else miss.expectation.atom.arguments[0]
        return turn.number if turn.type is SymbolType.Number else 0
    return 0


@isolated
def renewed(file: str, root: Path) -> str | None:
    """The text of a saved test with what it now does pinned, and all else as it was. None for any other file."""
    test, *included = read_sources([file])
    if not is_saved(test):
        return None
    start = test.text.find(WHAT_HOLDS)

    def is_pin(rule: Rule) -> bool:
        text, is_after = rule.statement.text, rule.statement.offset > start
        is_expected = _OF_A_RUN.match(text) if start < 0 else is_after and _OF_A_STORY.match(text)
        return rule.kind == "fact" and bool(is_expected or text.startswith("setting(edition("))

    pinned = [rule.statement for rule in outline(test) if is_pin(rule)]
    needs_turns = Source("<update>", "" if start >= 0 else "expect_outcome(concluded).")
    trial = Trial(load_case((without(test, pinned), *included, needs_turns), None, root))
    if trial.run:
        trial.run.run_to(None)
    script = [
        rule.statement for rule in outline(test) if trial.case.kind == "team" and _SCRIPT.match(rule.statement.text)
    ]
    marked = rewritten(replace(test, text=read_text(file)), dict.fromkeys([*pinned, *script], _GONE)).text
    kept = (line.replace(_GONE, "") for line in _HEADINGS.sub(_GONE, marked).split("\n") if not _is_emptied(line))
    return joined(re.sub(r"\n{3,}", "\n\n", "\n".join(kept)), pins(trial.run or trial.case.scenario))


def _is_emptied(line: str) -> bool:
    return _GONE in line and not line.replace(_GONE, "").strip()
