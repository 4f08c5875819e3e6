"""The report's opening: what was decided, what is left to settle, and why each option won or lost."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from clingo import Symbol, parse_term

from moot.engine.core.sentences import capitalised, listed
from moot.engine.core.terms import atom, functor, plain
from moot.engine.panel.records import Json

from .dossier import Dossier
from .markup import Content, bullets, counted, grid, series, tag, turn_link
from .transcript import sections

_STATES = {"leading": "in front", "behind": "not chosen", "out": "barred", "unproven": "barred until shown fit"}
_TOLD_HERE = ("Still open", "Deciding factors", "Risks")


def verdict(dossier: Dossier) -> Iterator[Content]:
    result = dossier.result
    yield tag("p.verdict.decided" if result.decision.chosen else "p.verdict", result.decision.summary)
    if result.outcome == "escalated":
        last, because = len(dossier.graph.labelled("Turn")), (turn.because for turn in result.turns[-1:])
        yield tag("p", "It handed the matter to a person in ", turn_link(last), ". ", *because)
    elif result.outcome != "concluded":
        more = " --max-turns N" if result.outcome == "turn_limit" else ""
        yield tag("p", "To let it go on, run ", tag("code", f"moot resume {shlex.quote(result.id)}{more}"), ".")


def to_settle(dossier: Dossier) -> Iterator[Content]:
    """Each open issue with its figures and what each answer leads to. Issues that come to the same are told once."""
    told: dict[tuple[Symbol, ...], tuple[list[str], list[Symbol]]] = {}
    for issue in dossier.result.decision.open_issues:
        term = parse_term(issue["issue"])
        points = [point for point in dossier.answers.of("answer_settle", 3) if point.arguments[0] == term]
        points.sort(key=lambda point: bool(functor(point.arguments[1])))
        gist = tuple(point.arguments[2] for point in points) if len(points) > 1 else (term,)
        told.setdefault(gist, ([], points))[0].append(issue["text"])
    for questions, points in told.values():
        yield tag("div.issue", *(tag("p", tag("b", text)) for text in questions), bullets(map(dossier.tell, points)))


def state_of(dossier: Dossier, option: Symbol) -> Element | None:
    for _, state in (row for row in dossier.answers.rows("answer_state", 2) if row[0] == option):
        undecided = state.name == "behind" and not dossier.result.decision.chosen
        return tag(f"span.badge.{state.name}", "behind" if undecided else _STATES.get(state.name, state.name))
    return None


def ranked(dossier: Dossier) -> list[tuple[Symbol, Json]]:
    """The options with their rows of the decision: those that lead, then the rest by points."""
    decision = dossier.result.decision
    rows = sorted(decision.options, key=lambda row: row["option"] not in decision.leading)
    return [(option, row) for row in rows if (option := dossier.term_of(row["option"])) is not None]


def options(dossier: Dossier) -> Iterator[Content]:
    if not (rows := ranked(dossier)):
        return
    yield _side_by_side(dossier, rows)
    for option, row in rows:
        key = dossier.key_for(option) or ""
        points = (point for point in dossier.answers.of("answer_why", 3) if point.arguments[0] == option)
        reasons = [tag("span", dossier.tell(point), *_follows_from(dossier, point)) for point in points]
        yield tag(
            "div.option",
            tag("h3", capitalised(dossier.result.decision.names[row["option"]]), " ", state_of(dossier, option)),
            bullets(reasons or (f"It {bar['text']}." for bar in row["barred"])),
            tag("a.aside", "All that bears on it", href=f"#map-{dossier.anchors[key]}"),
            id=dossier.anchors[key],
        )
    yield _how_it_counts(dossier)


def _side_by_side(dossier: Dossier, rows: list[tuple[Symbol, Json]]) -> Element:
    decision = dossier.result.decision
    areas, needs = (list(dict.fromkeys(k for _, row in rows for k in row[part])) for part in ("areas", "requirements"))
    costed = any(row["cost"] is not None for _, row in rows)
    funded = {share["option"]: share["amount"] for share in decision.funded}

    def cells(option: Symbol, row: Json) -> Iterator[Content]:
        yield tag("span", dossier.named(row["option"], capital=True), " ", state_of(dossier, option))
        yield tag("b", str(row["total"]))
        yield from (tag(f"span.{status}", status) for status in (row["requirements"].get(q, "") for q in needs))
        yield from (str(row["areas"].get(area, 0)) for area in areas)
        if costed:
            cost = row["cost"] or 0
            paid = funded.get(row["option"], cost)
            yield f"{cost:,}" if paid == cost else f"{paid:,} as funded (listed at {cost:,})"

    cost = [f"Cost ({decision.cost_unit})" if decision.cost_unit else "Cost"][:costed]
    titles = [capitalised(decision.names[name]) for name in (*needs, *areas)]
    return grid(["Option", "Points", *titles, *cost], ([*cells(*row)] for row in rows))


def _follows_from(dossier: Dossier, point: Symbol) -> list[Content]:
    """For a bar that the scenario's own rules make, the claims and the rules behind it."""
    option, _, reason = point.arguments
    what = atom("rule", *reason.arguments) if reason.name == "vetoed" else atom("bar", reason)
    found = dossier.grounds.get(atom("answer_rests", option, what))
    if not found:
        return []
    sentences = (f" {rule.sentence}" for rule in found.rules if rule.sentence)
    claims: list[Content] = [" That follows from ", series(sourced(dossier, c) for c in found.claims), "."]
    return [*sentences, *(claims if found.claims else ()), *dossier.cite(found.rules)]


def sourced(dossier: Dossier, claim: Symbol) -> Element:
    """A claim, with who first said it and when."""
    said = dossier.said.get(dossier.key_for(claim) or "", [])[:1]
    origin = (part for agent, n in said for part in (f" ({agent.properties['name']}, ", turn_link(n), ")"))
    return tag("span", dossier.mention(claim), *origin)


def _how_it_counts(dossier: Dossier) -> Element:
    weights = [f"{dossier.names(area)} {w}" for area, w in dossier.answers.rows("panel_weight", 2) if w.number != 1]
    weighing = f"times the weight of its area ({listed(weights)}; any other 1)" if weights else "and all weigh alike"
    roles = (
        f"{agent.properties['name']} for {listed(dossier.result.decision.names.get(a, a) for a in areas)}"
        for agent in dossier.graph.labelled("Agent")
        if (areas := agent.properties["areas"])
    )
    critic = " The Critic looks for flaws in what is said." if "Agent:critic" in dossier.graph.nodes else ""
    return tag(
        "aside",
        tag(
            "p",
            tag("b", "Points"),
            " are the case's own scores, and have no unit."
            f" Each piece of evidence counts for or against an option, {weighing}."
            " A risk counts against it until it is mitigated. Only what was said and still stands counts,"
            " and no number of points makes up for a bar.",
        ),
        tag(
            "p",
            tag("b", "Roles."),
            f" Each expert knows only its own briefing and what it hears: {listed(roles)}.{critic}"
            " The Integrator adds up and names what is missing. A routing policy decides who speaks next.",
        ),
    )


def grounds(dossier: Dossier) -> Iterator[Content]:
    decision = dossier.result.decision
    if not decision.options:
        return
    factors = (
        tag(
            "span",
            f"{counted(abs(f['points']), 'point')} {'for' if f['points'] >= 0 else 'against'} ",
            *_factor(dossier, f),
        )
        for f in decision.factors
    )
    risks = (
        tag(
            "span",
            dossier.named(risk["risk"], capital=True),
            ", a risk of ",
            dossier.named(risk["option"]),
            f": {risk['status']}",
            *([" by ", dossier.named(risk["mitigation"])] if risk["mitigation"] else []),
        )
        for risk in decision.risks
    )
    bars = (
        tag("span", dossier.named(row["option"], capital=True), f" {bar['text']}")
        for row in decision.options
        for bar in row["barred"]
    )
    lists = {"Deciding factors": bullets((*bars, *factors)), "Risks": bullets(risks)}
    for title, lines in sections(decision).items():
        if title not in _TOLD_HERE:
            lists[title] = bullets(lines, "ul.bare" if title == "Roadmap" or len(lines) == 1 else "ul")
    if found := [tag("div", tag("h3", title), items) for title, items in lists.items() if items is not None]:
        yield tag("div.columns", *found)


def _factor(dossier: Dossier, factor: Json) -> list[Content]:
    """The option and the claim; or, for what a rule scores, the claims that the rule reads."""
    parts: list[Content] = [dossier.named(factor["option"]), ": "]
    for rests, found in dossier.grounds.items():
        option, what = rests.arguments
        if (plain(option), what.name, plain(what.arguments[0])) == (factor["option"], "rule", factor["claim"]):
            claims = tag("span", ", from ", series(sourced(dossier, c) for c in found.claims)) if found.claims else None
            return [*parts, dossier.named(factor["claim"]), claims, *dossier.cite(found.rules)]
    term = dossier.term_of(factor["claim"])
    return [*parts, dossier.named(factor["claim"]) if term is None else sourced(dossier, term)]
