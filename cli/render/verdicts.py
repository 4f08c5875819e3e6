"""Printing what an audit or a comparison of policies finds."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from moot.engine.logic.sentences import listed
from moot.engine.policy.wording import run_text

from ..output import say

if TYPE_CHECKING:
    from moot.engine.audit.records import Audit, Counterexample, PolicyDiff, Scope
    from moot.engine.explain.records import Citation

_STYLES = {"proved": "green", "violated": "bold red", "unknown": "yellow"}


def show_audit(audit: Audit) -> None:
    say((audit.policy, "bold"))
    _scope(audit.scope)
    say()
    width = max(len(verdict.name) for verdict in audit.properties)
    for before, verdict in zip([None, *audit.properties], audit.properties, strict=False):
        say((verdict.verdict.ljust(10), _STYLES[verdict.verdict]), f"{verdict.name:{width}}  {verdict.says}".rstrip())
        if before and before.verdict == verdict.verdict == "unknown" and before.why == verdict.why:
            say(("for the same reason", "dim"), indent=12 + width)
        elif verdict.why:
            say((verdict.why, _STYLES["unknown"] if verdict.needs_finite_claims else "dim"), indent=12 + width)
        if verdict.trusted:
            say((f"trusting {listed(verdict.trusted)}", _STYLES["unknown"]), indent=12 + width)
    for verdict in audit.properties:
        if verdict.counterexample:
            say()
            say((f"{verdict.name}: ", _STYLES[verdict.verdict]), (verdict.counterexample.fault, "bold"))
            (_panel_run if audit.scope.bounds else _team_run)(verdict.counterexample)
    if audit.unchecked and any(verdict.why == audit.unchecked for verdict in audit.properties):
        return
    say()
    if audit.unchecked:
        say(f"Dead and shadowed rules were not looked for: {audit.unchecked}")
    elif not audit.dead and not audit.shadowed:
        say("No rule is dead or shadowed.")
    _rules(f"Dead rules, which never fire{' within these bounds' if audit.scope.bounds else ''}:", audit.dead, 0)
    _rules("Shadowed rules, which fire but change nothing:", audit.shadowed, 0)


def show_diff(comparison: PolicyDiff) -> None:
    ways = len(comparison.differences)
    verb = {"alike": "act alike", "unknown": "may or may not act alike"}.get(comparison.verdict)
    say((f"{comparison.old} and {comparison.new} {verb or f'differ in {ways} way' + 's' * (ways > 1)}.", "bold"))
    _scope(comparison.scope)
    if comparison.why:
        say(("Undecided: ", _STYLES["unknown"]), comparison.why, indent=2)
    for difference in comparison.differences:
        say()
        say((f"{difference.old} becomes {difference.new}", "bold"))
        _situation("When:", difference.setting, difference.situation)
        _rules("Before, by:", difference.old_rules, 2)
        _rules("Now, by:", difference.new_rules, 2)


def _scope(scope: Scope) -> None:
    say(f"For {scope.text}.", indent=2)
    for label, some in (
        ("Assumed", scope.assumptions),
        ("Holds in every run", scope.checked),
        ("Not used", scope.dropped),
    ):
        for assumption in some:
            say(f"{label}: {assumption}", indent=2)


def _team_run(found: Counterexample) -> None:
    turns = [turn.text for turn in found.turns]
    is_taken = bool(found.turns) and found.turns[-1].situation == found.situation
    say(run_text(turns if found.loop or is_taken else [*turns, "?"], found.loop), indent=2)
    moment = f"turn {found.loop or len(turns) + (not is_taken)}"
    say((f"Before {moment}: ", "dim"), " ".join(found.setting), indent=2)
    if len(found.actions) > 1:
        say(f"The policy derives {listed(f'next({action})' for action in found.actions)}.", indent=2)
    _rules("The rules at fault:" if found.actions else "The rules to look at:", found.rules, 2)


def _panel_run(found: Counterexample) -> None:
    if not found.reached:
        say("Not reached: no discussion was found that comes to this situation, and none was ruled out.", indent=2)
    else:
        say("Reached from the start of a discussion:" if found.turns else "Reached at the very start.", indent=2)
    for (text, _), alike in groupby(enumerate(found.turns, 1), lambda x: (x[1].text, x[0] >= (found.loop or 0))):
        first, *others = (number for number, _ in alike)
        say(f"{first:2}  {text}" + (f" The same until turn {others[-1]}." if others else ""), indent=3)
    if found.loop:
        last = len(found.turns)
        say(
            f"Turn {last} repeats" if found.loop == last else f"Turns {found.loop} to {last} repeat",
            " for ever.",
            indent=2,
        )
    _situation(f"Before turn {found.loop}:" if found.loop else "The situation:", found.setting, found.situation)
    if found.actions:
        say(f"The policy derives {', '.join(f'next({action})' for action in found.actions)}.", indent=2)
    _rules("The rules at fault:", found.rules, 2)


def _situation(title: str, sentences: Sequence[str], atoms: Sequence[str]) -> None:
    say(title, indent=2)
    say("\n".join(sentences), indent=4)
    if atoms:
        say((" ".join(atoms), "dim"), indent=4)


def _rules(title: str, rules: Sequence[Citation], indent: int) -> None:
    if rules:
        say(title, indent=indent)
    for rule in rules:
        say((f"{rule.file}:{rule.line}  ", "dim"), " ".join(rule.text.split()), indent=indent + 2)
