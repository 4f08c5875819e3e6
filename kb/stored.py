"""A discussion as it was stored. Reading it solves nothing, so it does not depend on the rules of this release."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from moot.engine.discussion.discussion import Discussion
from moot.engine.discussion.records import Decision, Result, Turn
from moot.engine.logic.sources import Source
from moot.engine.policy.policy import Policy, checked_policy
from moot.engine.scenario.scenario import Scenario, checked

from .graph import HEAD, Graph, Node, in_order
from .projection import Projection
from .rulebook import library_in, queries_in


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
    def result(self) -> Result | None:
        for node in self.graph.labelled("Decision"):
            record = _with_tuples(json.loads(node.properties["record"]))
            result = Result(**{**record, "decision": Decision(**record["decision"])})
            return replace(result, id=self.id, turns=self.turns)
        return None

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
        """The graph as the rules give it. Format 1 took a move at its word, so its graph is drawn again."""
        head = self.graph.nodes[HEAD]
        if not is_format_1(head):
            return self.graph
        projection = Projection(self.discussion())
        graph = projection.opening()
        projection.written(graph)
        graph = graph.plus(projection.ending(self.result)) if self.result else graph
        return in_order([*(graph.nodes | {HEAD: head}).values()], graph.edges)

    def sources(self, kind: str) -> tuple[Source, ...]:
        """The files that it ran under, of the kind `user`, `policy` or `library`."""
        if kind == "library":
            return library_in(self.rules)
        stored = sorted((node.properties for node in self.graph.labelled("Source")), key=lambda p: p["position"])
        return tuple(Source(p["name"], p["text"], p["kind"]) for p in stored if p["kind"] == kind)

    def discussion(self, **changes: Any) -> Discussion:
        """The discussion under its own scenario, policy and rules. `changes` are other arguments of `Discussion`."""
        settings, library = _arguments(self.graph.nodes[HEAD]), library_in(self.rules)
        if edition := settings.pop("edition", None):  # The rules of format 2 have two editions, and ask which is meant.
            library += (Source("<edition>", f"edition_asked({edition:d}).", "library"),)
        arguments: dict[str, Any] = {
            **settings,
            "policy": self._policy,
            "library": library,
            "queries": queries_in(self.rules),
            "max_turns": self.max_turns,
            "turns": self.turns,
        }
        if not arguments["library"]:  # A team's policy is complete in itself.
            from moot.engine.discussion.team import TeamDiscussion

            return TeamDiscussion(self.scenario, id=self.id, **arguments | changes)
        return Discussion(self.scenario, id=self.id, **arguments | changes)

    @cached_property
    def scenario(self) -> Scenario:
        return checked(self.sources("user"))

    @cached_property
    def _policy(self) -> Policy:
        return checked_policy(self.sources("policy"))


def is_format_1(head: Node) -> bool:
    """Whether the discussion was begun in format 1, whatever the format of the store that now holds it."""
    return "arguments" not in head.properties


def _arguments(head: Node) -> dict[str, Any]:
    if is_format_1(head):
        return {"tom_depth": int(head.properties["tom"]), "critic": head.properties["critic"]}
    return dict(json.loads(head.properties["arguments"]))


def seats_in(turns: Iterable[Turn]) -> set[str]:
    """The experts for whom a seat spoke in these turns."""
    return {turn.speaker for turn in turns if turn.speaker and turn.outside and not turn.imposed}


def _with_tuples(record: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in record.items()}
