"""The audit of a team policy as text, and its routes as a Graphviz graph."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from moot.engine.explain.dot import escaped
from moot.engine.logic.sentences import listed
from moot.engine.policy.wording import action_text, run_text

from ..output import say

if TYPE_CHECKING:
    from moot.engine.audit.bdd.routes import Edge
    from moot.engine.audit.records import Audit, Cited, Counterexample

_STYLES = {"proved": "green", "violated": "bold red", "unknown": "yellow"}
_RED = "#c0392b"


def show_team_audit(audit: Audit) -> None:
    say((audit.policy, "bold"))
    say(f"For {audit.scope.text}.", indent=2)
    for assumption in audit.scope.assumptions:
        say(f"Assumed: {assumption}", indent=2)
    say()
    width = max(len(verdict.name) for verdict in audit.properties)
    for verdict in audit.properties:
        say((verdict.verdict.ljust(10), _STYLES[verdict.verdict]), f"{verdict.name:{width}}  {verdict.says}".rstrip())
        for note in filter(None, (verdict.why, verdict.trusted and f"trusting {listed(verdict.trusted)}")):
            say((str(note), "dim"), indent=12 + width)
    for verdict in audit.properties:
        if found := verdict.counterexample:
            say()
            say((f"{verdict.name}: ", _STYLES["violated"]), (found.fault, "bold"))
            _counterexample(found)
    if not audit.unchecked:
        say()
        if not audit.dead and not audit.shadowed:
            say("No rule is dead or shadowed.")
    elif all(verdict.why != audit.unchecked for verdict in audit.properties):
        say()
        say(f"Dead and shadowed rules were not looked for: {audit.unchecked}")
    _rules("Dead rules, which fire in no run:", audit.dead, 0)
    _rules("Shadowed rules, which fire but change nothing:", audit.shadowed, 0)


def _counterexample(found: Counterexample) -> None:
    turns = [turn.text for turn in found.turns]
    is_taken = bool(found.turns) and found.turns[-1].situation == found.situation
    say(run_text(turns if found.loop or is_taken else [*turns, "?"], found.loop), indent=2)
    moment = f"turn {found.loop or len(turns) + (not is_taken)}"
    say((f"Before {moment}: ", "dim"), " ".join(found.setting), indent=2)
    if len(found.actions) > 1:
        say(f"The policy derives {listed(f'next({action})' for action in found.actions)}.", indent=2)
    _rules("The rules at fault:" if found.actions else "The rules to look at:", found.rules, 2)


def _rules(title: str, rules: Sequence[Cited], indent: int) -> None:
    if rules:
        say(title, indent=indent)
    for rule in rules:
        say((f"{rule.file}:{rule.line}  ", "dim"), " ".join(rule.text.split()), indent=indent + 2)


def routes_dot(edges: Sequence[Edge], audit: Audit) -> str:
    """A pick is dashed. The first counterexample is red, with its turns' numbers, and its loop is bold."""
    name, found = next(((p.name, p.counterexample) for p in audit.properties if p.counterexample), ("", None))
    turns = _numbered(found) if found else {}
    nodes = {action: f"n{n}" for n, action in enumerate(dict.fromkeys(["", *(edge.target for edge in edges)]))}
    title = f"{audit.policy}" + (f"\nIn red, {name}: {found.fault}" if found else "")
    lines = [f'rankdir=LR; labelloc=t; label="{_label(title, 90)}"; fontname="Helvetica";']
    lines += ['node [shape=box, style=rounded, fontname="Helvetica"]; edge [fontname="Helvetica", fontsize=10];']
    for action, node in nodes.items():
        shape = "" if action.startswith("speak(") else ", shape=ellipse, peripheries=2" if action else ", shape=plain"
        lines.append(f'{node} [label="{_label(action_text(action) if action else "start")}"{shape}];')
    lines += [_edge(edge, nodes, turns.get((edge.source, edge.target), []), found) for edge in edges]
    return "\n".join(["digraph routes {", *(f"  {line}" for line in lines), "}\n"])


def _numbered(found: Counterexample) -> dict[tuple[str, str], list[int]]:
    """The turns of the run by the edge that each takes."""
    actions = ["", *(turn.action for turn in found.turns)]
    turns: dict[tuple[str, str], list[int]] = {}
    for n in range(1, len(actions)):
        turns.setdefault((actions[n - 1], actions[n]), []).append(n)
    return turns


def _edge(edge: Edge, nodes: dict[str, str], turns: list[int], found: Counterexample | None) -> str:
    in_loop = bool(found and found.loop and turns and turns[-1] >= found.loop)
    numbers = ", ".join(map(str, turns if len(turns) < 5 else [*turns[:3], "…"]))
    mark = [f"turn {numbers}{', and for ever' * in_loop}"] if turns else []
    label = _label("\n".join([*mark, *edge.conditions]))
    style = ", style=dashed" * edge.is_pick + f', color="{_RED}", fontcolor="{_RED}"' * bool(turns)
    return f'{nodes[edge.source]} -> {nodes[edge.target]} [label="{label}"{style}{", penwidth=2.5" * in_loop}];'


def _label(text: str, columns: int = 32) -> str:
    def lines() -> Iterator[str]:
        for line in text.split("\n"):
            yield from map(escaped, textwrap.wrap(line, columns))

    return "\\n".join(lines())
