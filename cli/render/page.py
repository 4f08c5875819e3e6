"""A stored discussion as one HTML page, with no script and nothing to fetch."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from moot.engine.core.errors import MootError
from moot.engine.core.sentences import capitalised, listed
from moot.engine.explain.route import route_proof
from moot.engine.panel.phrases import Phrases
from moot.engine.panel.records import Result, Turn
from moot.kb.graph import HEAD, Graph
from moot.kb.minds import Mind, minds
from moot.kb.stored import Stored

from ..output import progress, warn
from .diagram import Arrow, Box, diagram
from .markup import Content, grid, tag
from .transcript import options_table, sections

_PARTS = {"decision": "Decision", "transcript": "Transcript", "arguments": "Arguments", "beliefs": "Who believed what"}
_STANDINGS = {"accepted": "stands", "defeated": "defeated", "contested": "contested", "withdrawn": "withdrawn"}
_SEALED = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def page(stored: Stored) -> str:
    graph, result = stored.as_it_stands()
    proofs, views = _worked_out(stored)
    title, head = stored.topic or stored.id, graph.nodes[HEAD].properties
    panel = listed(agent.properties["name"] for agent in graph.labelled("Agent") if agent.properties["areas"])
    parts = {
        "decision": _decision(result),
        "transcript": (_turn(turn, proofs.get(turn.n)) for turn in result.turns),
        "arguments": _arguments(graph),
        "beliefs": _beliefs(result.turns, views),
    }
    document = tag(
        "html",
        tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=_SEALED),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("link", rel="icon", href="data:,"),
            tag("title", title),
            tag("style", files(__package__).joinpath("page.css").read_text(encoding="utf-8")),
        ),
        tag(
            "body",
            tag("h1", title),
            tag(
                "p.aside", f"Discussion {stored.id}, of {head['created'][:10]}: {head['turns']} turns. Panel: {panel}."
            ),
            tag("nav", *(tag("a", name, href=f"#{anchor}") for anchor, name in _PARTS.items())),
            *(tag("section", tag("h2", name), *parts[anchor], id=anchor) for anchor, name in _PARTS.items()),
        ),
        lang="en",
    )
    return f"<!DOCTYPE html>\n{tostring(document, encoding='unicode', method='html')}\n"


def _worked_out(stored: Stored) -> tuple[dict[int, Element], list[dict[str, Mind]]]:
    """Each route's proof, and the experts' minds before the first turn and after each. These alone need solving."""
    try:
        discussion = stored.discussion()
        names = Phrases(discussion.scenario, discussion.library)
        proofs, views = {}, [minds(stored.discussion(turns=()), names)]
        for taken, turn in enumerate(progress(stored.turns, "Explaining"), 1):
            views.append(minds(stored.discussion(turns=stored.turns[:taken]), names))
            if not turn.imposed:
                lines = route_proof(discussion, turn.n).styled_lines()
                spans = (
                    (line.margin, *(tag(f"span.{r}", t) if r else t for t, r in line.spans), "\n") for line in lines
                )
                proofs[turn.n] = tag("pre", *(span for line in spans for span in line))
    except MootError as error:
        warn(f"the report lacks proofs and beliefs, since the stored rules could not be solved:\n{error}")
        return {}, []
    return proofs, views


def _decision(result: Result) -> Iterator[Element]:
    decision = result.decision
    yield tag("p.verdict.decided" if decision.chosen else "p.verdict", decision.summary)
    header, rows = options_table(decision)
    if rows:
        yield grid(list(map(capitalised, header)), rows)
    grounds = (
        tag("div", tag("h3", title), tag("ul.steps" if title == "Roadmap" else "ul", *(tag("li", x) for x in lines)))
        for title, lines in sections(decision).items()
    )
    yield tag("div.grounds", *grounds)


def _speaker(turn: Turn) -> str:
    return capitalised(turn.speaker_name or turn.speaker or turn.action)


def _turn(turn: Turn, proof: Element | None) -> Element:
    return tag(
        f"article.turn.{turn.action}",
        tag("h3", f"{turn.n}. {_speaker(turn)}"),
        tag("p.said", turn.text),
        tag("p.aside", turn.expects) if turn.expects else None,
        tag(
            "details",
            tag("summary", f"Why this turn: {turn.because}"),
            tag("pre", "\n".join(turn.atoms())) if proof is None else proof,
        ),
        id=f"turn-{turn.n}",
    )


def _arguments(graph: Graph) -> Iterator[Element]:
    chosen = {option.key for _, _, option in graph.links("CHOOSES")}
    options = [
        Box(key, "chosen" if key in chosen else "option", about["name"], "chosen" if key in chosen else "option")
        for key, _, about in sorted(graph.labelled("Option"), key=lambda option: option.key not in chosen)
    ]
    standings = {node.key: edge.properties["standing"] for _, edge, node in graph.links("JUDGES")}
    authors = {said.key: agent.properties["name"] for agent, _, said in reversed(list(graph.links("SAID")))}
    boxes = []
    for key, label, about in graph.nodes.values():
        if label == "Claim" or key in standings:
            standing = standings.get(key, "withdrawn")
            origin = [f"turn {about['turn']}", authors[key].removeprefix("the ")] if key in authors else []
            caption = " · ".join([_STANDINGS[standing], *origin])
            boxes.append(Box(key, caption, about.get("text") or capitalised(about["name"]), standing))
    if not boxes:
        yield tag("p", "Nothing was claimed.")
        return
    links = graph.links("SUPPORTS", "ATTACKS", "ANSWERS", "REVISES", "ABOUT")
    arrows = [
        Arrow(edge.source, edge.type.lower(), edge.target)
        for by, edge, _ in links
        if (by.label, edge.type) != ("Finding", "ABOUT")
    ]
    yield tag(
        "p.aside",
        *(tag(f"span.key.{standing}", word) for standing, word in _STANDINGS.items()),
        " A solid green arrow supports, a dashed red one attacks, and a dotted grey one describes, answers or replaces."
        " Only a claim that stands counts towards the decision.",
    )
    yield tag("div.wide", diagram(options, boxes, arrows))


def _beliefs(turns: tuple[Turn, ...], views: list[dict[str, Mind]]) -> Iterator[Element]:
    if not views:
        yield tag("p", "The beliefs could not be worked out from the stored rules.")
        return
    yield tag(
        "p.aside",
        "Each expert's own view after each turn: the option that it favours, with its points by that expert's own"
        " weights, and what it began or ceased to go by. A change of mind is shaded. An expert may hold a view before"
        " it says so.",
    )
    titles: list[Content] = [
        "At the start",
        *(tag("a", f"{turn.n}. {_speaker(turn)}", href=f"#turn-{turn.n}") for turn in turns),
    ]
    rows = (
        [title, *(_mind(mind, before.get(expert)) for expert, mind in view.items())]
        for title, before, view in zip(titles, [{}, *views], views, strict=False)
    )
    yield grid(["After turn", *map(capitalised, views[0])], rows)


def _mind(mind: Mind, before: Mind | None) -> Element:
    held = before.holds if before else ()
    gained, lost = [x for x in mind.holds if x not in held], [x for x in held if x not in mind.holds]
    return tag(
        "div.changed" if before and before.favourite != mind.favourite else "div",
        tag("span", f"{mind.favourite} ({mind.points[mind.favourite]})" if mind.favourite else "No favourite"),
        tag("small", f"{'Takes up' if before else 'Goes by'} {listed(gained)}.") if gained else None,
        tag("small", f"Drops {listed(lost)}.") if lost else None,
        title=", ".join(f"{option}: {points}" for option, points in mind.points.items()),
    )
