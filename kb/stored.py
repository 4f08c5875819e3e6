"""A discussion as it was stored. Whatever is solved for it is solved under the rules that it holds."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from moot.engine.answers.discussion import Discussion, start
from moot.engine.discussion.records import Decision, Result, Turn
from moot.engine.discussion.run import Run
from moot.engine.discussion.settings import Settings
from moot.engine.logic.sources import Source
from moot.engine.policy.policy import Policy, unchecked_policy
from moot.engine.scenario.scenario import Scenario, checked

from .graph import HEAD, Graph, Node, in_order
from .policy_helpers import helpers_in
from .projection import Projection
from .rulebook import library_in, newer_than, queries_in


@dataclass(frozen=True)
class Stored:
    """What `Store.read` gives: the `turns` so far, the `result` once there is one, and a way to go on."""

    id: str
    graph: Graph
    rules: Node

    @property
    def token(self) -> str:
        """Tells this discussion from any other that has had its id."""
        return str(self.graph.nodes[HEAD].properties["token"])

    @property
    def topic(self) -> str:
        return str(self.graph.nodes[HEAD].properties["topic"])

    @property
    def max_turns(self) -> int:
        return int(self.graph.nodes[HEAD].properties["max_turns"])

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        records = (json.loads(n.properties["record"]) for n in self.graph.labelled("Turn") if "record" in n.properties)
        return tuple(Turn(**_with_tuples(record)) for record in records)

    @cached_property
    def recorded(self) -> Result | None:
        """The result as it was stored, which has a firmness only if one was asked for then."""
        for node in self.graph.labelled("Decision"):
            record = _with_tuples(json.loads(node.properties["record"]))
            result = Result(**{**record, "decision": Decision(**record["decision"])})
            return replace(result, id=self.id, turns=self.turns)
        return None

    @cached_property
    def result(self) -> Result | None:
        result = self.recorded
        if result and result.decision.chosen and not result.decision.firmness:
            discussion = self.discussion()
            return discussion.weighed(result) if isinstance(discussion, Discussion) else result
        return result

    def as_it_stands(self) -> tuple[Graph, Result]:
        """The graph and the result. An unfinished discussion has no ending, so one is worked out, and not stored."""
        graph = self.derived_graph
        if self.result:
            return graph, self.result
        discussion = self.discussion()
        result, projection = discussion.result(), Projection(discussion)
        projection.written(graph)
        return graph.plus(projection.ending(result)), result

    @cached_property
    def derived_graph(self) -> Graph:
        """The graph as the rules give it."""
        head = self.graph.nodes[HEAD]
        if is_drawn(head):
            return self.graph
        projection = Projection(self.discussion())
        graph = projection.opening()
        projection.written(graph)
        graph = graph.plus(projection.ending(self.recorded) if self.recorded else projection.so_far())
        return in_order([*(graph.nodes | {HEAD: head}).values()], graph.edges)

    def sources(self, kind: str) -> tuple[Source, ...]:
        """The files that it ran under, of the kind `user`, `policy` or `library`."""
        if kind == "library":
            return library_in(self.rules)
        stored = sorted((node.properties for node in self.graph.labelled("Source")), key=lambda p: p["position"])
        return tuple(Source(p["name"], p["text"], p["kind"]) for p in stored if p["kind"] == kind)

    def discussion(self, **changes: Any) -> Run:
        """The discussion under its own scenario, policy and rules. `changes` are other arguments of `Discussion`."""
        arguments = {"policy": self._policy, "max_turns": self.max_turns, **_arguments(self.graph.nodes[HEAD])}
        edition, library = arguments.pop("edition", None), library_in(self.rules)
        if edition:  # The rules of format 2 have two editions, and ask which is meant.
            library += (Source("<edition>", f"edition_asked({edition:d}).", "library"),)
        if library:
            arguments |= {"library": library, "queries": queries_in(self.rules)}
        arguments |= {"id": self.id, "turns": self.turns, **changes}
        settings = {field.name: arguments.pop(field.name) for field in fields(Settings) if field.name in arguments}
        return start(self.scenario, Settings(**settings), **arguments)

    @cached_property
    def scenario(self) -> Scenario:
        return checked(self.sources("user"), newer_than(self.rules))

    @cached_property
    def _policy(self) -> Policy:
        sources = self.sources("policy")
        is_older = self.rules.properties["names"] and "inputs" not in self.rules.properties
        return unchecked_policy(sources, helpers_in(sources) if is_older else frozenset())


def is_drawn(head: Node) -> bool:
    """Whether the store has the whole graph. That comes with the ending, and format 1 took a move at its word."""
    return "outcome" in head.properties and not _is_format_1(head)


def _is_format_1(head: Node) -> bool:
    """Whether the discussion was begun in format 1, whatever the format of the store that now holds it."""
    return "arguments" not in head.properties


def _arguments(head: Node) -> dict[str, Any]:
    if _is_format_1(head):
        return {"tom_depth": int(head.properties["tom"]), "critic": head.properties["critic"]}
    return dict(json.loads(head.properties["arguments"]))


def seats_in(turns: Iterable[Turn]) -> set[str]:
    """The experts for whom a seat spoke in these turns."""
    return {turn.speaker for turn in turns if turn.speaker and turn.outside and not turn.imposed}


def _with_tuples(record: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in record.items()}
