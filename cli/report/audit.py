"""An audit as one HTML page: the verdicts, each counterexample step by step, the routes, and the policy's rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import PurePath
from xml.etree.ElementTree import Element

from moot.cli.reference import Page
from moot.engine.audit.bdd.routes import RouteEdge
from moot.engine.audit.records import Audit, Counterexample, Verdict
from moot.engine.explain.records import Citation
from moot.engine.logic.sentences import capitalised, listed
from moot.engine.policy.wording import action_text

from .markup import Content, bullets, counted, grid, series, tag
from .page import document

_ORDER = ("violated", "unknown", "proved")
_UNBROKEN = 28

_Anchors = dict[tuple[str, int], str]
"""Where each rule of the policy is on the page, by its file and line."""


def audit_page(audit: Audit, files: Sequence[Page], routes: Sequence[RouteEdge], unchecked: Sequence[str] = ()) -> str:
    """`files` are the policy's, `routes` those of a team, and `unchecked` the properties that were left out."""
    places = ((page.file, rule.line) for page in files for rule in page.rules)
    anchors = {place: f"rule-{n}" for n, place in enumerate(dict.fromkeys(places), 1)}
    failing = [verdict for verdict in audit.properties if verdict.counterexample]
    summary = files[0].summary if files else ""
    parts = {
        "verdicts": ("What holds?", _verdicts(audit, unchecked)),
        "scope": ("What do the proofs cover?", _scope(audit)),
        "faults": ("How does it go wrong?", (_fault(verdict, anchors) for verdict in failing)),
        "routes": ("Which routes can a run take?", _routes(routes, failing)),
        "rules": ("What are the rules?", _rules(audit, files, anchors)),
    }
    return document(
        f"Audit of {PurePath(audit.policy).name}", summary or "The rules that decide who speaks next.", parts
    )


def _verdicts(audit: Audit, unchecked: Sequence[str]) -> Iterator[Content]:
    counts = Counter[str](verdict.verdict for verdict in audit.properties)
    tally = listed(f"{counts[kind]} {'is' if counts[kind] == 1 else 'are'} {kind}" for kind in _ORDER if counts[kind])
    tone = {"proved": "" if unchecked else ".decided", "violated": ".failed", "unknown": ""}[audit.verdict]
    worst_first = sorted(audit.properties, key=lambda verdict: _ORDER.index(verdict.verdict))
    broken = listed(verdict.name for verdict in worst_first if verdict.verdict == "violated")
    said = [f"The policy breaks {broken}." * bool(broken), f"Of the properties checked, {tally}."]
    yield tag(f"p.verdict{tone}", " ".join([*said, f"Not checked: {listed(unchecked)}." * bool(unchecked)]).strip())
    rows = (
        (
            tag("span.when" if len(p.name) <= _UNBROKEN else "span", p.name),
            tag(f"span.badge.{p.verdict}", p.verdict),
            _meaning(p),
        )
        for p in worst_first
    )
    yield grid(("Property", "Verdict", "It requires"), rows)
    yield tag("p.aside", "Proved: no run that is covered breaks it. Violated: a run does. Unknown: neither was shown.")


def _meaning(verdict: Verdict) -> Element:
    notes = [verdict.why, f"trusting {listed(verdict.trusted)}" if verdict.trusted else ""]
    found = verdict.counterexample
    link = tag("p", tag("a", found.fault, href=f"#fault-{verdict.name}")) if found else None
    doubtful = verdict.needs_finite_claims or verdict.trusted
    note = capitalised("; ".join(filter(None, notes)))
    return tag("span", verdict.says, tag("p.aside", tag("mark", note) if doubtful else note) if note else None, link)


def _scope(audit: Audit) -> Iterator[Content]:
    scope = audit.scope
    yield tag("p", capitalised(f"{scope.text}."))
    kinds = (("Taken on trust", scope.assumptions), ("Holds in every run", scope.checked), ("Not used", scope.dropped))
    yield bullets(tag("span", tag("b", f"{label}: "), text) for label, some in kinds for text in some)


def _fault(verdict: Verdict, anchors: _Anchors) -> Element:
    found = verdict.counterexample
    assert found
    opening = "From the start:" if found.turns else "It happens at the very start."
    opening = opening if found.reached else "No run was found to come to this situation, and none was ruled out."
    deed = f"The policy derives {listed(f'next({action})' for action in found.actions)}." if found.actions else ""
    last = len(found.turns)
    repeats = f"Turn {last} repeats" if found.loop == last else f"Turns {found.loop} to {last} repeat"
    is_taken = bool(found.turns) and found.turns[-1].situation == found.situation and found.loop is None
    moment = f"Before turn {found.loop or last + (not is_taken)}" if found.reached else "The situation"
    return tag(
        "div",
        tag("h3", tag(f"span.badge.{verdict.verdict}", verdict.name), f" {found.fault}", id=f"fault-{verdict.name}"),
        tag("p", opening),
        *_turns(found),
        tag("p", tag("mark", f"{repeats} for ever.")) if found.loop else None,
        tag("aside", tag("b", f"{moment}: "), " ".join(found.setting), tag("p", tag("b", deed)) if deed else None),
        tag("p", "The rules at fault:" if found.actions else "The rules to look at:") if found.rules else None,
        bullets((_citation(rule, anchors) for rule in found.rules), "ul.bare"),
    )


def _turns(found: Counterexample) -> Iterator[Element]:
    """Turns in a row that read alike are shown once. Those of the loop are marked."""
    numbered = enumerate(found.turns, 1)
    for (text, looping), alike in groupby(numbered, lambda x: (x[1].text, bool(found.loop and x[0] >= found.loop))):
        (first, turn), *others = alike
        yield tag(
            f"div.turn.{turn.action.partition('(')[0]}" + ".marked" * looping,
            tag("p", tag("b", f"Turns {first} to {others[-1][0]}: " if others else f"Turn {first}: "), text),
            tag(
                "details.why", tag("summary", "What the policy saw"), tag("code", " ".join(turn.situation) or "Nothing")
            ),
        )


def _citation(rule: Citation, anchors: _Anchors) -> Element:
    place, anchor = f"line {rule.line}", anchors.get((rule.file, rule.line))
    return tag("span", tag("a.cite", place, href=f"#{anchor}") if anchor else place, " ", tag("code", rule.text))


def _routes(edges: Sequence[RouteEdge], failing: Sequence[Verdict]) -> Iterator[Content]:
    def taken_by(edge: RouteEdge) -> Iterator[Element]:
        for verdict in failing:
            actions = ["", *(turn.action for turn in verdict.counterexample.turns)] if verdict.counterexample else []
            if (edge.source, edge.target) in pairwise(actions):
                yield tag("a", verdict.name, href=f"#fault-{verdict.name}")

    def row(edge: RouteEdge) -> Sequence[Content]:
        when = "; ".join([*edge.conditions, *["it is picked"] * edge.is_pick])
        against = list(taken_by(edge))
        route = f"{action_text(edge.source) if edge.source else 'start'} → {action_text(edge.target)}"
        return (route, when, *([series(against) if against else None] if failing else []))

    if edges:
        yield grid(("Route", "Only if", *["Taken on the way to breaking"] * bool(failing)), map(row, edges))


def _rules(audit: Audit, files: Sequence[Page], anchors: _Anchors) -> Iterator[Content]:
    marks = [(rule, "unknown", "dead: it never fires") for rule in audit.dead]
    marks += [(rule, "unknown", "shadowed: it changes nothing") for rule in audit.shadowed]
    for verdict in audit.properties:
        found = verdict.counterexample
        marks += [(rule, verdict.verdict, verdict.name) for rule in (found.rules if found else ())]
    idle = len(audit.dead) + len(audit.shadowed)
    said = (
        f"There {'is' if idle == 1 else 'are'} {counted(idle, 'rule')} with no effect, marked below."
        if idle
        else "Every rule has an effect."
    )
    said = f"Rules with no effect were not looked for: {audit.unchecked}." if audit.unchecked else said
    yield tag("p.aside", "Read ", tag("code", "a :- b, not c."), f" as: a holds if b does and c does not. {said}")
    unused = dict(anchors)
    for page, rule in ((file, entry) for file in files for entry in file.rules):
        place = (page.file, rule.line)
        badges = [
            tag(f"span.badge.{kind}", text)
            for x, kind, text in marks
            if (x.file, x.line, x.text) == (*place, rule.text)
        ]
        name = f"{page.file}, line {rule.line}" if len(files) > 1 else f"Line {rule.line}"
        sentence = rule.sentence.replace("{", "").replace("}", "")
        heading = tag(
            "p",
            tag("small", name + (": " if sentence else " ")),
            f"{sentence} ",
            *(x for badge in badges for x in (badge, " ")),
        )
        yield tag("div.rule", heading, tag("pre", rule.text), **({"id": unused.pop(place)} if place in unused else {}))
