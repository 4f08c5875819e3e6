"""The report's opening: what was decided, what is left to settle, and why each option won or lost."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from clingo import Symbol, parse_term

from moot.engine.answers.grounds import Grounds
from moot.engine.discussion.records import Json
from moot.engine.logic.sentences import capitalised, listed
from moot.engine.logic.terms import atom, functor, plain

from ..render.transcript import risk_status, sections, share_of
from .data import ReportData
from .markup import Content, bullets, counted, grid, series, tag, turn_link

_STATES = {"leading": "in front", "behind": "not chosen", "out": "barred", "unproven": "barred until shown fit"}
_FEW = 3
_OUTCOMES = "What each answer would choose"
_TOLD_HERE = (_OUTCOMES, "Still open", "Deciding factors", "Risks")


def verdict(report: ReportData) -> Iterator[Content]:
    result = report.result
    yield tag("p.verdict.decided" if result.decision.chosen else "p.verdict", result.decision.summary)
    if result.outcome == "escalated":
        last, outcomes = len(report.graph.labelled("Turn")), sections(result.decision).get(_OUTCOMES, [])
        because = (turn.because for turn in result.turns[-1:] if not outcomes)
        yield tag("p", "It handed the matter to a person in ", turn_link(last), ". ", *because)
        yield bullets(outcomes, "ul.reasons")
    elif result.outcome != "concluded":
        more = " --max-turns N" if result.outcome == "turn_limit" else ""
        yield tag("p", "To let it go on, run ", tag("code", f"moot resume {shlex.quote(result.id)}{more}"), ".")
    if result.decision.chosen or not result.decision.open_issues:
        yield bullets(_main_reasons(report), "ul.reasons")


def _main_reasons(report: ReportData) -> Iterator[Content]:
    """The first grounds of each option that leads, and the first reason against the best of the others."""
    rows, leading = ranked(report), report.result.decision.leading
    for option, row in rows[: max(len(leading) + 1, _FEW)]:
        points = [point for point in report.answers.of("answer_why", 3) if point.arguments[0] == option]
        grounds = [point for point in points[1:] if point.arguments[2].name == "ground"]
        told = (tag("span", " ", report.tell(point), *_rules_of(report, point)) for point in points[:1] + grounds)
        if points:
            yield tag("span", tag("b", report.named(row["option"], capital=True)), " ", state_of(report, option), *told)


def to_settle(report: ReportData) -> Iterator[Content]:
    """Each open issue with its figures and what each answer leads to. Issues that come to the same are told once."""
    told: dict[tuple[Symbol, ...], tuple[list[str], list[Symbol]]] = {}
    for issue in report.result.decision.open_issues:
        term = parse_term(issue["issue"])
        points = [point for point in report.answers.of("answer_settle", 3) if point.arguments[0] == term]
        points.sort(key=lambda point: bool(functor(point.arguments[1])))
        gist = tuple(point.arguments[2] for point in points) if len(points) > 1 else (term,)
        told.setdefault(gist, ([], points))[0].append(issue["text"])
    for questions, points in told.values():
        yield tag("div.issue", *(tag("p", tag("b", text)) for text in questions), bullets(map(report.tell, points)))
    if report.result.outcome != "escalated" and (outcomes := sections(report.result.decision).get(_OUTCOMES)):
        yield tag("div.issue", tag("p", tag("b", _OUTCOMES)), bullets(outcomes))


def state_of(report: ReportData, option: Symbol) -> Element | None:
    for _, state in (row for row in report.answers.rows("answer_state", 2) if row[0] == option):
        undecided = state.name == "behind" and not report.result.decision.chosen
        return tag(f"span.badge.{state.name}", "behind" if undecided else _STATES.get(state.name, state.name))
    return None


def ranked(report: ReportData) -> list[tuple[Symbol, Json]]:
    """The options with their rows of the decision: those that lead, then the rest by points."""
    decision = report.result.decision
    rows = sorted(decision.options, key=lambda row: row["option"] not in decision.leading)
    return [(option, row) for row in rows if (option := report.term_of(row["option"])) is not None]


def options(report: ReportData) -> Iterator[Content]:
    if not (rows := ranked(report)):
        return
    yield _side_by_side(report, rows)
    for option, row in rows:
        key = report.key_for(option) or ""
        points = (point for point in report.answers.of("answer_why", 3) if point.arguments[0] == option)
        reasons = [tag("span", report.tell(point), *_follows_from(report, point)) for point in points]
        yield tag(
            "div.option",
            tag("h3", capitalised(report.result.decision.names[row["option"]]), " ", state_of(report, option)),
            bullets(reasons or (f"It {bar['text']}." for bar in row["barred"])),
            tag("a.aside", "All that bears on it", href=f"#map-{report.anchors[key]}"),
            id=report.anchors[key],
        )
    yield _how_it_counts(report)


def _side_by_side(report: ReportData, rows: list[tuple[Symbol, Json]]) -> Element:
    decision = report.result.decision
    areas, needs = (list(dict.fromkeys(k for _, row in rows for k in row[part])) for part in ("areas", "requirements"))
    costed = any(row["cost"] is not None for _, row in rows)
    funded = {share["option"]: share["amount"] for share in decision.funded}

    whys = report.answers.rows("answer_why", 3)
    gained = {option: report.names(why.arguments[1]) for option, _, why in whys if why.name == "planned_in_part"}

    def cells(option: Symbol, row: Json) -> Iterator[Content]:
        yield tag("span", report.named(row["option"], capital=True), " ", state_of(report, option))
        yield tag("b", f"{gained[option]} of {row['total']}" if option in gained else str(row["total"]))
        yield from (tag(f"span.{status}", status) for status in (row["requirements"].get(q, "") for q in needs))
        yield from (str(row["areas"].get(area, 0)) for area in areas)
        if costed:
            cost = row["cost"] or 0
            paid = funded.get(row["option"], cost)
            yield f"{cost:,}" if paid == cost else f"{paid:,} as funded (listed at {cost:,})"

    cost = [f"Cost ({decision.cost_unit})" if decision.cost_unit else "Cost"][:costed]
    titles = [capitalised(decision.names[name]) for name in (*needs, *areas)]
    return grid(["Option", "Points", *titles, *cost], ([*cells(*row)] for row in rows))


def _follows_from(report: ReportData, point: Symbol) -> list[Content]:
    """For a bar that the scenario's own rules make, the claims and the rules behind it."""
    if not (found := _rests_on(report, point)):
        return []
    claims: list[Content] = [" That follows from ", series(sourced(report, c) for c in found.claims), "."]
    return [*_rules_of(report, point), *(claims if found.claims else ()), *report.cite(found.rules)]


def _rests_on(report: ReportData, point: Symbol) -> Grounds | None:
    option, _, reason = point.arguments
    what = atom("rule", *reason.arguments) if reason.name == "vetoed" else atom("bar", reason)
    return report.grounds.get(atom("answer_rests", option, what))


def _rules_of(report: ReportData, point: Symbol) -> list[str]:
    found = _rests_on(report, point)
    return [f" {rule.sentence}" for rule in (found.rules if found else ()) if rule.sentence]


def sourced(report: ReportData, claim: Symbol) -> Element:
    """A claim, with who first said it and when."""
    said = report.said.get(report.key_for(claim) or "", [])[:1]
    origin = (part for agent, n in said for part in (f" ({agent.properties['name']}, ", turn_link(n), ")"))
    return tag("span", report.mention(claim), *origin)


def _how_it_counts(report: ReportData) -> Element:
    weights = [f"{report.names(area)} {w}" for area, w in report.answers.rows("panel_weight", 2) if w.number != 1]
    weighing = (
        f"times the weight of its area ({listed(weights)}; any other 1)"
        if weights
        else "and no area weighs more than another"
    )
    roles = (
        f"{agent.properties['name']} for {listed(report.result.decision.names.get(a, a) for a in areas)}"
        for agent in report.graph.labelled("Agent")
        if (areas := agent.properties["areas"])
    )
    critic = " The Critic looks for flaws in what is said." if "Agent:critic" in report.graph.nodes else ""
    counting = "Only what was said and still stands counts"
    for decider in report.inputs.terms("decider"):
        counting = f"{capitalised(report.names(decider))} decides, on its own briefing and on what was said and stands"
    limits = report.inputs.rows("points_each", 1)
    brevity = "".join(f" Each may speak of {counted(n.number, 'thing')} at most." for (n,) in limits)
    return tag(
        "aside",
        tag(
            "p",
            tag("b", "Points"),
            " are the case's own scores, and have no unit."
            f" Each piece of evidence counts for or against an option, {weighing}."
            f" A risk counts against it until it is mitigated. No number of points makes up for a bar. {counting}.",
        ),
        tag(
            "p",
            tag("b", "Roles."),
            f" Each expert knows only its own briefing and what it hears: {listed(roles)}.{brevity}{critic}"
            " The Integrator adds up and names what is missing. A routing policy decides who speaks next.",
        ),
    )


def grounds(report: ReportData) -> Iterator[Content]:
    decision = report.result.decision
    if not decision.options:
        return
    factors = (
        tag(
            "span",
            f"{counted(abs(f['points']), 'point')} {'for' if f['points'] >= 0 else 'against'} ",
            *_factor(report, f),
            share_of(f["option"], decision),
        )
        for f in decision.factors
    )
    risks = (
        tag(
            "span",
            report.named(risk["risk"], capital=True),
            ", a risk of ",
            report.named(risk["option"]),
            f": {risk_status(risk)}",
            *([" by ", report.named(risk["mitigation"])] if risk["mitigation"] else []),
        )
        for risk in decision.risks
    )
    bars = (
        tag("span", report.named(row["option"], capital=True), f" {bar['text']}")
        for row in decision.options
        for bar in row["barred"]
    )
    lists = {"Deciding factors": bullets((*bars, *factors)), "Risks": bullets(risks)}
    for title, lines in sections(decision).items():
        if title not in _TOLD_HERE:
            lists[title] = bullets(lines, "ul.bare" if title == "Roadmap" or len(lines) == 1 else "ul")
    if found := [tag("div", tag("h3", title), items) for title, items in lists.items() if items is not None]:
        yield tag("div.columns", *found)


def _factor(report: ReportData, factor: Json) -> list[Content]:
    """The option and the claim; or, for what a rule scores, the claims that the rule reads."""
    parts: list[Content] = [report.named(factor["option"]), ": "]
    for rests, found in report.grounds.items():
        option, what = rests.arguments
        if (plain(option), what.name, plain(what.arguments[0])) == (factor["option"], "rule", factor["claim"]):
            claims = tag("span", ", from ", series(sourced(report, c) for c in found.claims)) if found.claims else None
            return [*parts, report.named(factor["claim"]), claims, *report.cite(found.rules)]
    term = report.term_of(factor["claim"])
    return [*parts, report.named(factor["claim"]) if term is None else sourced(report, term)]
