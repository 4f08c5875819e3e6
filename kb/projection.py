"""A discussion as nodes and edges. It copies what the scenario, the log and the result state, and judges nothing."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

from clingo import Symbol, parse_term

from moot.engine.core.sentences import capitalised
from moot.engine.core.terms import atom, functor, plain, signature
from moot.engine.panel.discussion import Discussion
from moot.engine.panel.phrases import Phrases
from moot.engine.panel.records import Result, Turn

from .graph import HEAD, Graph, key_of

_ITEMS = {("risk", 4): "Risk", ("mitigation", 2): "Mitigation"} | dict.fromkeys(
    [("evidence", 4), ("reports", 3), ("attribute", 4), ("undercuts", 2), ("defends", 2), ("decided", 2)], "Evidence"
)
_DETAILS = {("source", 2), ("dated", 2), ("origin", 2), ("cost", 2), ("conflicts", 2), ("held", 2)}
_ASSERTED = {"favours": "evidence", "fact": "reports", "danger": "risk"}
_SIDES = {"evidence": 1, "speaks_for": 1, "speaks_against": -1, "risk": -1, "threatens": -1}
_REPLIES = {"rebut": "ATTACKS", "undercut": "ATTACKS", "back": "SUPPORTS", "mitigate": "ANSWERS"}
_STANDINGS = ("accepted", "defeated", "contested")


class Projection:
    """What each write adds to the graph. An edge to a node that never came to exist is dropped by the store."""

    def __init__(self, discussion: Discussion) -> None:
        self._discussion = discussion
        self._inputs = discussion.scenario.inputs
        self._phrases = Phrases(discussion.scenario, discussion.library)
        self._experts = list(dict.fromkeys(expert for expert, _ in self._inputs.rows("expert", 2)))
        self._facts: defaultdict[Symbol, list[Symbol]] = defaultdict(list)
        self._labels: dict[Symbol, str] = {premise: "Evidence" for _, premise in self._inputs.rows("rests_on", 2)}
        for stated in self._inputs:
            fact = stated.arguments[1] if signature(stated) == ("remembered", 2) else stated
            if signature(fact) in _ITEMS or signature(fact) in _DETAILS:
                self._facts[fact.arguments[0]].append(fact)
            if signature(fact) in _ITEMS and self._labels.get(fact.arguments[0], "Evidence") == "Evidence":
                self._labels[fact.arguments[0]] = _ITEMS[signature(fact)]
        self._written = Graph()

    def written(self, graph: Graph) -> None:
        """Note what is in the store for good, so that what is said again adds no second copy."""
        self._written.nodes |= {key: node for key, node in graph.nodes.items() if "final" not in node.properties}
        self._written.edges += [e for e in graph.edges if e.type == "ATTACKS" and "final" not in e.properties]

    def opening(self) -> Graph:
        """The panel, the case, its text, and any turns that the scenario itself gives."""
        graph, inputs, discussion = Graph(), self._inputs, self._discussion
        for position, source in enumerate((*discussion.scenario.sources, *discussion.policy.sources)):
            node = graph.node("Source", position, position=position, **asdict(source))
            graph.edge(HEAD, "READS", node)
        for agent in (*self._experts, *self._officers()):
            areas = [plain(area) for expert, area in inputs.rows("expert", 2) if expert == agent]
            role = "expert" if areas else agent.name
            graph.edge(self._node(graph, "Agent", agent, role=role, areas=areas), "SITS_ON", HEAD)
        for (option,) in inputs.rows("option", 1):
            graph.edge(HEAD, "CONSIDERS", self._node(graph, "Option", option))
        for item, label in self._labels.items():
            node = self._node(graph, label, item, text=self._phrases.content(item))
            for fact in self._facts[item]:
                if fact.name == "risk":
                    graph.edge(
                        node, "THREATENS", key_of("Option", fact.arguments[1]), severity=fact.arguments[3].number
                    )
                elif fact.name == "mitigation":
                    graph.edge(node, "MITIGATES", key_of("Risk", fact.arguments[1]))
        for expert, item in inputs.rows("briefed", 2):
            graph.edge(key_of("Agent", expert), "BRIEFED_ON", key_of(self._labels.get(item, "Evidence"), item))
        for n, action in inputs.rows("routed", 2):
            graph.stamp = {"turn": n.number}
            self._turn(graph, n.number, action, [row[1:] for row in inputs.rows("logged", 3) if row[0] == n])
        return graph

    def turn(self, turn: Turn) -> Graph:
        graph = Graph(stamp={"turn": turn.n})
        routed, *logged = map(parse_term, turn.log)
        action = routed.arguments[1]
        entries = [entry.arguments[1:] for entry in logged]
        node = self._turn(graph, turn.n, action, entries, text=turn.text, log=list(turn.log), record=_record(turn))
        route = graph.node("Route", turn.n, name=str(action), reason=turn.reason, text=turn.because)
        graph.edge(route, "ROUTES", node)
        return graph

    def ending(self, result: Result) -> Graph:
        """The decision, with the standing of every claim and risk and the attacks that the rules derived."""
        graph, decision = Graph(stamp={"final": True}), result.decision
        record = _record(replace(result, turns=()))
        node = graph.node("Decision", 0, name=result.outcome, text=decision.summary, record=record)
        graph.edge(HEAD, "ENDS_IN", node)
        attacks = {edge[:3] for edge in self._written.edges}
        points = {(factor["claim"], factor["option"]): factor["points"] for factor in decision.factors}
        for found in map(parse_term, result.atoms):
            match found.name, found.arguments:
                case "chosen", [option]:
                    graph.edge(node, "CHOOSES", key_of("Option", option))
                case "attacks", [attacker, target]:
                    attack = self._argument(graph, attacker), "ATTACKS", self._argument(graph, target)
                    if attack not in attacks:
                        graph.edge(*attack)
                case "risk_status", [risk, option, status]:
                    if key_of("Risk", risk) not in self._written.nodes and key_of("Risk", risk) not in graph.nodes:
                        graph.edge(self._node(graph, "Risk", risk), "THREATENS", key_of("Option", option))
                    graph.edge(node, "RATES", key_of("Risk", risk), status=status.name, option=self._phrases(option))
                case standing, [argument] if standing in _STANDINGS:
                    graph.edge(node, "JUDGES", self._argument(graph, argument), standing=standing)
        said = {plain(parse_term(n.properties["term"])): n.key for n in self._written.labelled("Claim")}
        for (claim, option), worth in points.items():
            ground = said.get(claim) or graph.node("Consideration", claim, name=decision.names[claim])
            graph.edge(node, "RESTS_ON", ground, points=worth, option=decision.names[option])
        return graph

    def _officers(self) -> list[Symbol]:
        return [*([atom("critic")] if self._discussion.critic else []), atom("integrator")]

    def _node(self, graph: Graph, label: str, thing: Symbol, **properties: object) -> str:
        return graph.node(label, thing, term=str(thing), name=self._phrases(thing), **properties)

    def _argument(self, graph: Graph, argument: Symbol) -> str:
        """The node of an argument: a finding, a claim, or one that the scenario states by `argument/1`."""
        key = key_of("Finding", argument.arguments[0]) if signature(argument) == ("flaw", 1) else ""
        known = (key for key in (key, key_of("Claim", argument)) if key in self._written.nodes)
        return next(known, None) or self._node(graph, "Argument", argument)

    def _turn(self, graph: Graph, n: int, action: Symbol, entries: Iterable[Sequence[Symbol]], **more: object) -> str:
        officer = {"review": atom("critic"), "integrate": atom("integrator")}.get(action.name)
        speaker = action.arguments[0] if action.arguments else officer
        turn = graph.node("Turn", n, name=f"Turn {n}", action=action.name, **more)
        graph.edge(turn, "PART_OF", HEAD)
        graph.edge(turn, "FOLLOWS", key_of("Turn", n - 1))
        for agent in (*self._experts, *self._officers()) if speaker is not None else ():
            graph.edge(key_of("Agent", agent), "SPOKE" if agent == speaker else "HEARD", turn)
        for who, move in entries:
            if said := self._move(graph, key_of("Agent", who), move, n):
                graph.edge(key_of("Agent", who), "SAID", said, move=move.name)
                graph.edge(said, "SAID_IN", turn)
        return turn

    def _move(self, graph: Graph, agent: str, move: Symbol, n: int) -> str | None:
        """Add what a move does, and give the node of what it says, if it says something."""
        said = None
        match move.name, move.arguments:
            case "claim" | "raise" | "recall", [item]:
                said = self._claim(graph, item)
            case "assert", [claim, content]:
                fact = atom(_ASSERTED.get(content.name, content.name), claim, *content.arguments)
                said = self._claim(graph, claim, [fact], capitalised(self._phrases(content)))
            case kind, [item, target] if kind in _REPLIES:
                said = self._claim(graph, item)
                graph.edge(said, _REPLIES[kind], key_of("Claim", target), move=kind)
            case "answer", [item, question]:
                said = self._claim(graph, item)
                graph.edge(said, "ANSWERS", self._node(graph, "Question", question), move="answer")
            case "revise", [old, new]:
                said = self._claim(graph, new)
                graph.edge(said, "REVISES", key_of("Claim", old))
                graph.edge(agent, "GIVES_UP", key_of("Claim", old), move="revise")
            case "concede" | "withdraw", [claim]:
                graph.edge(agent, "GIVES_UP", key_of("Claim", claim), move=move.name)
            case "accept", [risk]:
                graph.edge(agent, "ACCEPTS", key_of("Risk", risk))
            case "ask", [expert, question]:
                said = self._node(graph, "Question", question)
                graph.edge(said, "PUT_TO", key_of("Agent", expert))
            case "cannot_answer", [question]:
                graph.edge(agent, "CANNOT_ANSWER", self._node(graph, "Question", question))
            case "prefer" | "reconsider" | "abstain", options:
                kinds = {"prefer": ["FAVOURS"], "abstain": ["LEAVES"]}.get(move.name, ["LEAVES", "FAVOURS"])
                for kind, option in zip(kinds, options, strict=True):
                    graph.edge(agent, kind, key_of("Option", option))
            case "predict", [peer, what]:
                said = graph.node("Prediction", (n, str(move)), term=str(what), name=self._phrases.expectations([move]))
                graph.edge(said, "ABOUT", key_of("Agent", peer))
            case "flag" | "report", [finding, *severity]:
                said = self._node(graph, "Finding", finding, severity=plain(severity[0]) if severity else "gap")
                for subject in dict.fromkeys(finding.arguments if functor(finding) else ()):
                    for label in ("Agent", "Claim", "Option"):
                        if key_of(label, subject) in self._written.nodes:
                            graph.edge(said, "ABOUT", key_of(label, subject))
        return said

    def _claim(self, graph: Graph, item: Symbol, asserted: Sequence[Symbol] = (), text: str = "") -> str:
        key = key_of("Claim", item)
        if key in self._written.nodes or key in graph.nodes:
            return key
        facts, text = (self._facts[item], "") if item in self._labels else (asserted, text)
        self._node(graph, "Claim", item, text=text or self._phrases.content(item), facts=list(map(str, facts)))
        if item in self._labels:
            graph.edge(key, "CITES", key_of(self._labels[item], item))
        for option in dict.fromkeys(fact.arguments[1] for fact in facts if fact.name in ("attribute", "decided")):
            graph.edge(key, "ABOUT", key_of("Option", option))
        for fact in (fact for fact in facts if fact.name in _SIDES):
            _, option, area, *amount = fact.arguments
            points = _SIDES[fact.name] * amount[0].number if amount else None
            risky = fact.name in ("risk", "threatens")
            kind = "ATTACKS" if risky or (points or _SIDES[fact.name]) < 0 else "SUPPORTS"
            graph.edge(key, kind, key_of("Option", option), points=points, area=plain(area))
            if risky and item not in self._labels:
                graph.edge(key, "CITES", self._node(graph, "Risk", item))
                graph.edge(key_of("Risk", item), "THREATENS", key_of("Option", option), severity=points and -points)
        return key


def _record(record: Turn | Result) -> str:
    return json.dumps(asdict(record), separators=(",", ":"))
