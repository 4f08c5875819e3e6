"""The audit of an app, in the app's own words."""

from __future__ import annotations

from dataclasses import replace

from moot.engine.audit.records import Audit, Loop, Verdict
from moot.engine.policy.properties import ONE_ACTION, TERMINATES
from moot.engine.policy.wording import run_text, turn_text

from ..output import say

STYLES = {"proved": "green", "bounded": "green", "violated": "bold red", "broken": "bold red", "open": ""}
_ORDER = ("broken", "unknown", "open", "bounded")
_SAYS = {TERMINATES: "Every run ends, whatever a model says."}


def headline(audit: Audit) -> str:
    """Whether the app ends. An agent that ends when its model chooses to is the ordinary case, and is told as such."""
    ending = next((verdict for verdict in audit.properties if verdict.name == TERMINATES), None)
    if ending is None:
        return ""
    if ending.verdict == "proved":
        is_nested = any("/" in node for loop in audit.loops for node in loop.nodes)
        return f"It ends {ending.why}." + " A subgraph counts as one turn, and ends too." * is_nested
    if ending.verdict == "unknown":
        return f"It is not known whether it ends: {ending.why}."
    if any(loop.kind == "open" for loop in audit.loops) and all(loop.kind != "broken" for loop in audit.loops):
        return "It ends when a model chooses to stop. Nothing in the code bounds the open loops."
    return "It can go on for ever."


def worst_first(audit: Audit) -> list[Loop]:
    return sorted(audit.loops, key=lambda loop: _ORDER.index(loop.kind))


def of_the_app(audit: Audit) -> list[Verdict]:
    """The verdicts but for those that only say that the port is a sound policy."""
    shown = [x for x in audit.properties if x.name not in (ONE_ACTION, "legal_action") or x.verdict != "proved"]
    return [replace(x, says=_SAYS.get(x.name, x.says)) for x in shown]


def fault_of(verdict: Verdict) -> str:
    """What is wrong with the counterexample. An endless run says that itself."""
    return verdict.counterexample.fault if verdict.counterexample and verdict.name != TERMINATES else ""


def run_of(verdict: Verdict) -> str:
    found = verdict.counterexample
    if not found:
        return ""
    turns = [turn_text(x.action, [s for s in x.signals if not s.startswith("did(")]) for x in found.turns]
    return run_text(turns, found.loop)


def trusted(audit: Audit) -> list[str]:
    return list(dict.fromkeys(text for verdict in audit.properties for text in verdict.trusted))


def _label(word: str) -> tuple[str, str]:
    return word.ljust(10), STYLES.get(word, "yellow")


def show_app_audit(audit: Audit) -> None:
    say((audit.policy, "bold"))
    if headline(audit):
        say(headline(audit), indent=2)
    say()
    for loop in worst_first(audit):
        say(_label(loop.kind), " → ".join((*loop.nodes, loop.nodes[0])))
        say(loop.because, indent=10)
    if audit.loops:
        say()
    width = max(len(verdict.name) for verdict in audit.properties)
    for verdict in of_the_app(audit):
        say(_label(verdict.verdict), f"{verdict.name:{width}}  {verdict.says}".rstrip())
        for note in filter(None, (verdict.why, fault_of(verdict), run_of(verdict))):
            say((note, "dim"), indent=12 + width)
    if trusted(audit):
        say()
        say("The proofs trust:")
    for text in trusted(audit):
        say((text, "dim"), indent=2)
