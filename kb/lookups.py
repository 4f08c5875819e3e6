"""The named look-ups: questions that the graph answers without solving anything."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from moot.engine.logic.sentences import capitalised, listed

from .graph import HEAD, Graph, Node


@dataclass(frozen=True)
class Line:
    """One line of an answer. `term` is what a look-up found, and `atom` what a pattern matched."""

    term: str
    text: str
    turns: tuple[int, ...]
    atom: str = ""


@dataclass(frozen=True)
class Lookup:
    """`wording` matches the question, and catches its subject if it has one. `find` reads only edges of the `types`.

    The graph cannot answer one that `needs_ending` before the discussion has ended. To find nothing is an answer only
    for one that says `nothing`.
    """

    name: str
    form: str
    wording: str
    types: tuple[str, ...]
    find: Callable[[Graph, str], Iterator[Line]]
    needs_ending: bool = False
    nothing: str = ""

    def answer(self, graph: Graph, subject: str) -> list[Line] | None:
        if self.needs_ending and "outcome" not in graph.nodes[HEAD].properties:
            return None
        found = list(dict.fromkeys(self.find(graph, subject)))
        return found if found or self.nothing else None


def goes_by(node: Node, subject: str) -> bool:
    """Whether the subject is the node's term or its English name, in any letter case and with or without `the`."""
    return _bare(subject) in (_bare(node.properties.get(key, "")) for key in ("term", "name"))


def _bare(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").strip('"').split()).removeprefix("the ").replace(", ", ",")


def _about(node: Node, text: str, *turns: int | None) -> Line:
    cited = sorted({turn for turn in turns if turn is not None})
    return Line(node.properties.get("term", _name(node)), capitalised(text), tuple(cited))


def _name(node: Node) -> str:
    return str(node.properties["name"])


def _who_claimed(graph: Graph, subject: str) -> Iterator[Line]:
    for agent, said, claim in graph.links("SAID"):
        if claim.label == "Claim" and goes_by(claim, subject):
            verb = "recalled" if said.properties.get("move") == "recall" else "claimed"
            yield _about(agent, f"{_name(agent)} {verb} {_name(claim)}.", said.properties["turn"])


def _standings(graph: Graph) -> dict[str, str]:
    return {node.key: edge.properties["standing"] for _, edge, node in graph.links("JUDGES", "SETS_ASIDE")}


def _bearing(kind: str) -> Callable[[Graph, str], Iterator[Line]]:
    def find(graph: Graph, subject: str) -> Iterator[Line]:
        standings = {key: "stands" if x == "accepted" else f"is {x}" for key, x in _standings(graph).items()}
        rated = {risk.key: edge.properties["status"] for _, edge, risk in graph.links("RATES")}
        standings |= {
            claim.key: f"is {rated[risk.key]}" for claim, _, risk in graph.links("CITES") if risk.key in rated
        }
        wholes = {part.key: whole for part, _, whole in graph.links("PART_OF") if whole.label == "Claim"}
        for source, edge, target in graph.links(kind):
            if goes_by(target, subject) or goes_by(wholes.get(target.key, target), subject):
                name = f"the Critic's finding “{_name(source)}”" if source.label == "Finding" else _name(source)
                worth = (
                    f" ({edge.properties['points']:+}, {edge.properties['area']})"
                    if "points" in edge.properties
                    else ""
                )
                standing = f", and {standings[source.key]}" if source.key in standings else ""
                text = f"{name} {kind.lower()} {_name(target)}{worth}{standing}."
                said = wholes.get(source.key, source).properties.get("turn")
                yield _about(source, text, said, edge.properties.get("turn"))

    return find


def _open_risks(graph: Graph, _subject: str) -> Iterator[Line]:
    raised = {risk.key: claim.properties.get("turn") for claim, _, risk in graph.links("CITES")}
    for _, rates, risk in graph.links("RATES"):
        if rates.properties["status"] == "open":
            yield _about(risk, f"{_name(risk)} is an open risk of {rates.properties['option']}.", raised.get(risk.key))


def _evidence(graph: Graph, _subject: str) -> Iterator[Line]:
    """The deciding factors, the weightiest first, then every other claim that stands."""
    factors = sorted(graph.links("RESTS_ON"), key=lambda link: -abs(link[1].properties["points"]))
    for _, rests, ground in factors:
        text = f"{_name(ground)} is a deciding factor ({rests.properties['points']:+}, {rests.properties['option']})."
        yield _about(ground, text, ground.properties.get("turn"))
    standings, deciding = _standings(graph), {ground.key for _, _, ground in factors}
    for claim in graph.labelled("Claim"):
        if standings.get(claim.key) == "accepted" and claim.key not in deciding:
            yield _about(claim, claim.properties["text"], claim.properties["turn"])


def _changes(graph: Graph, _subject: str) -> Iterator[Line]:
    taken: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    for agent, edge, option in graph.links("FAVOURS"):
        taken[agent.key, edge.properties["turn"]].append(_name(option))
    changes = []
    for agent, edge, old in graph.links("LEAVES"):
        since, turn = edge.properties["since"], edge.properties["turn"]
        new = listed(taken[agent.key, turn])
        deed = f"moved from {_name(old)} to {new}" if new else f"stopped favouring {_name(old)}"
        changes.append(_about(agent, f"{_name(agent)} {deed}.", since, turn))
    for agent, edge, claim in graph.links("GIVES_UP"):
        turns = claim.properties["turn"], edge.properties["turn"]
        part = f" on {edge.properties['on']}" if "on" in edge.properties else ""
        changes.append(_about(agent, f"{_name(agent)} gave up {_name(claim)}{part}.", *turns))
    yield from sorted(changes, key=lambda line: line.turns[-1])


LOOKUPS = (
    Lookup("who_claimed", "who claimed X", r"who[ _-](?:claimed|said|raised) (.+?)", ("SAID",), _who_claimed),
    Lookup(
        "supports",
        "what supports X",
        r"(?:what[ _-])?supports (.+?)",
        ("SUPPORTS", "JUDGES", "SETS_ASIDE"),
        _bearing("SUPPORTS"),
    ),
    Lookup(
        "attacks",
        "what attacks X",
        r"(?:what[ _-])?attacks (.+?)",
        ("ATTACKS", "JUDGES", "SETS_ASIDE", "PART_OF", "RATES", "CITES"),
        _bearing("ATTACKS"),
        needs_ending=True,
    ),
    Lookup(
        "open_risks",
        "open risks",
        r"(?:what are the )?open[ _-]risks|(?:what|which) risks are (?:still )?open",
        ("RATES", "CITES"),
        _open_risks,
        needs_ending=True,
        nothing="No risk is open.",
    ),
    Lookup(
        "evidence",
        "evidence behind the decision",
        r"(?:what is )?(?:the )?evidence(?: (?:is )?(?:behind|for) (?:the|a|this) decision)?",
        ("RESTS_ON", "JUDGES"),
        _evidence,
        needs_ending=True,
        nothing="No claim stands.",
    ),
    Lookup(
        "who_changed",
        "who changed position",
        r"who[ _-]changed(?:[ _-](?:(?:their|its) )?(?:position|mind)s?)?",
        ("FAVOURS", "LEAVES", "GIVES_UP"),
        _changes,
        nothing="Nobody changed position.",
    ),
)


def recognise(question: str) -> tuple[Lookup, str] | None:
    """The look-up that a question names, and its subject."""
    for lookup in LOOKUPS:
        if found := re.fullmatch(rf"\s*(?:{lookup.wording})[\s?.]*", question, re.I | re.S):
            return lookup, "".join(found.groups(""))
    return None
