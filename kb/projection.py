"""A discussion as nodes and edges. `asp/queries/graph*.lp` say which there are; this adds English and records."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import lru_cache

from clingo import Symbol, SymbolType, parse_term

from moot.engine.discussion.phrases import Phrases
from moot.engine.discussion.records import Result, Turn
from moot.engine.discussion.run import Run
from moot.engine.logic.sentences import capitalised
from moot.engine.logic.solver import solve
from moot.engine.logic.terms import atom, facts, functor, number, plain, signature
from moot.engine.scenario.scenario import AT_REST

from .graph import HEAD, Edge, Graph, Node, Properties, key_of

_DRAWN = frozenset({("graph_node", 2), ("graph_property", 2), ("graph_edge", 4)})
_END = atom("end")
_LISTS = ("areas", "facts")
_WORDED = ("Claim", "Evidence", "Risk", "Mitigation")
_REMEMBERED = {
    *(("evidence", 4), ("reports", 3), ("attribute", 4), ("undercuts", 2), ("defends", 2), ("decided", 2), ("risk", 4)),
    *(("mitigation", 2), ("source", 2), ("dated", 2), ("origin", 2), ("cost", 2), ("conflicts", 2), ("held", 2)),
}


class Projection:
    """What each write adds to the graph. An edge to a node that never came to exist is dropped by the store."""

    def __init__(self, discussion: Run) -> None:
        self._discussion = discussion
        self._last_rules = discussion.query("queries/graph_ending.lp")
        self._rules = [source for source in discussion.query("queries/graph*.lp") if source not in self._last_rules]
        inputs = discussion.scenario.inputs
        self._given = inputs.rows("routed", 2)
        self._phrases = Phrases(discussion.scenario, discussion.library)
        self._moves: defaultdict[int, list[Symbol]] = defaultdict(list)
        # A turn's moves by their subjects, since the Critic of a long transcript makes hundreds in one turn.
        self._about: defaultdict[int, dict[Symbol, list[Symbol]]] = defaultdict(dict)
        for n, _, move in inputs.rows("logged", 3):
            self._moves[n.number].append(move)
            self._phrases.learn([move])
        self._turns = list(discussion.turns)
        self._facts: defaultdict[Symbol, list[str]] = defaultdict(list)
        for stated in inputs:
            fact = stated.arguments[1] if signature(stated) == ("remembered", 2) else stated
            if signature(fact) in _REMEMBERED:
                self._facts[fact.arguments[0]].append(str(fact))
        self._nodes: set[str] = set()
        self._edges: set[tuple[object, ...]] = set()

    def written(self, graph: Graph) -> None:
        """Note what is in the store for good, so that nothing is added twice."""
        self._nodes.update(key for key, node in graph.nodes.items() if "final" not in node.properties)
        self._edges.update(_identity(edge) for edge in graph.edges if "final" not in edge.properties)

    def opening(self) -> Graph:
        """The panel, the case and its text, and the records of the turns so far."""
        graph, discussion = Graph({HEAD: Node(HEAD, HEAD, {})}), self._discussion
        for position, source in enumerate((*discussion.scenario.sources, *discussion.policy.sources)):
            graph.edge(HEAD, "READS", graph.node("Source", position, position=position, **asdict(source)))
        for n, action in self._given:
            _add_turn(graph, n.number, action)
        for turn in discussion.turns:
            _add_record(graph, turn)
        self._draw(graph, (), [number(0)])
        return Graph().plus(graph)

    def turn(self, turn: Turn) -> Graph:
        graph = Graph()
        _add_record(graph, turn)
        self._turns = [*(earlier for earlier in self._turns if earlier.n < turn.n), turn]
        return graph

    @property
    def last(self) -> int:
        """The number of the last turn, counting those that the scenario gives."""
        return len(self._given) + len(self._turns)

    def so_far(self) -> Graph:
        """What the rules derive of the turns."""
        graph = Graph()
        self._draw(graph, self._turns, self._times(self._turns))
        return graph

    def ending(self, result: Result) -> Graph:
        """What the rules derive of the turns, the decision, and all that is judged at the end."""
        graph, record = Graph(), _record(replace(result, turns=()))
        node = graph.node("Decision", 0, name=result.outcome, text=result.decision.summary, record=record, final=True)
        graph.edge(HEAD, "ENDS_IN", node, final=True)
        options = self._discussion.scenario.inputs.terms("option")
        chosen = [atom("graph_chosen", option) for option in options if plain(option) in result.decision.chosen]
        self._draw(graph, result.turns, [*self._times(result.turns), _END], chosen)
        return graph

    def _times(self, turns: Sequence[Turn]) -> list[Symbol]:
        return [*map(number, range(len(self._given) + len(turns) + 1))]

    def _learn(self, turns: Iterable[Turn]) -> None:
        for turn in turns:
            self._moves[turn.n] = [*map(parse_term, (*turn.moves, *turn.predictions))]
            self._phrases.learn(self._moves[turn.n])
            about = self._about[turn.n] = {}
            for move in self._moves[turn.n]:
                for subject in (move, *(move.arguments[:1] if functor(move) else ())):
                    about.setdefault(subject, []).append(move)

    def _draw(self, graph: Graph, turns: Sequence[Turn], times: Iterable[Symbol], more: Iterable[Symbol] = ()) -> None:
        """Add what the rules derive for these times. A log with no answer set adds nothing; the engine reports it."""
        if not self._rules:
            return
        self._learn(turns)
        drawing = list(times)
        final = _END in drawing
        asked = facts("<graph>", [*(atom("graph_drawing", time) for time in drawing), *more])
        program = self._discussion.examined(turns).plus(
            *self._rules, asked, *((*self._last_rules, AT_REST) if final else ())
        )
        answer = solve(program, _DRAWN, most=1).first

        def stamp(time: Symbol) -> Properties:
            return {"final": True} if time == _END else {"turn": time.number or None}

        traits = defaultdict(list)
        for thing, trait in answer.rows("graph_property", 2):
            traits[thing].append(trait)
        new = []
        for time, thing in answer.rows("graph_node", 2):
            if _key(thing) not in self._nodes and _key(thing) not in graph.nodes:
                properties = self._described(thing) | self._properties(traits[thing]) | stamp(time)
                graph.node(*_identified(thing), **properties)
                new.append((time, thing))
        for time, source, link, target in answer.rows("graph_edge", 4):
            ends, stamped = (_key(source), link.name.upper(), _key(target)), stamp(time)
            if (*ends, stamped.get("turn")) not in self._edges:
                move = {"move": self._move_with(target.arguments[-1], time.number)} if link.name == "said" else {}
                graph.edge(*ends, **self._properties(link.arguments), **move, **stamped)
        for time, thing in new:
            for key in self._mentioned(thing, graph, time):
                graph.edge(_key(thing), "ABOUT", key, **stamp(time))

    def _move_with(self, said: Symbol, n: int) -> str:
        """The name of the move of turn n that is most plainly about what was said."""
        parts = set(said.arguments if functor(said) else ())

        def fit(move: Symbol) -> tuple[bool, bool, int]:
            arguments = move.arguments if functor(move) else []
            return said in (move, *arguments[:1]), said in arguments, len(parts.intersection(arguments))

        return functor(max(self._about[n].get(said) or self._moves[n], key=fit, default=number(0)))

    def _mentioned(self, thing: Symbol, graph: Graph, time: Symbol) -> Iterator[str]:
        """The nodes that a finding has as its arguments. No rule can take apart a term of any shape."""
        if thing.name == "finding" and functor(finding := thing.arguments[0]):
            for subject in dict.fromkeys(finding.arguments):
                for key in (key_of(label, subject) for label in ("Agent", "Claim", "Option")):
                    beside = graph.nodes.get(key)
                    if key in self._nodes or (beside and number(beside.properties.get("turn", 0)) <= time):
                        yield key

    def _described(self, thing: Symbol) -> Properties:
        """A node's term and English, and for a claim what the scenario states of it."""
        subject, label = thing.arguments[-1], thing.name.capitalize()
        if label == "Prediction":
            return {"term": str(subject.arguments[1]), "name": self._phrases.expectations([subject])}
        return {
            "term": str(subject),
            "name": self._phrases(subject),
            "text": self._phrases.content(subject) if label in _WORDED else None,
            "facts": self._facts.get(subject, []) if label == "Claim" else None,
            "areas": [] if label == "Agent" else None,
        }

    def _properties(self, traits: Iterable[Symbol]) -> Properties:
        found: Properties = {}
        for trait in traits:
            name, (value,) = trait.name, trait.arguments
            if name in _LISTS:
                found.setdefault(name, []).append(plain(value))
            elif signature(value) == ("english", 1):
                english = self._phrases(value.arguments[0])
                found[name] = capitalised(english) if name == "text" else english
            elif value.type is SymbolType.Number and name != "area":
                found[name] = value.number
            elif value.type is not SymbolType.Supremum:
                found[name] = plain(value)
        return found


def _identified(thing: Symbol) -> tuple[str, str]:
    """The label of a node, and what tells it from the others of that label."""
    return thing.name.capitalize(), ",".join(map(str, thing.arguments)) or "0"


@lru_cache(maxsize=4096)
def _key(thing: Symbol) -> str:
    return HEAD if thing.name == "discussion" else key_of(*_identified(thing))


def _identity(edge: Edge) -> tuple[object, ...]:
    return (*edge[:3], edge.properties.get("turn"))


def _add_turn(graph: Graph, n: int, action: Symbol, **more: object) -> str:
    node = graph.node("Turn", n, name=f"Turn {n}", action=action.name, turn=n, **more)
    graph.edge(node, "PART_OF", HEAD, turn=n)
    graph.edge(node, "FOLLOWS", key_of("Turn", n - 1), turn=n)
    return node


def _add_record(graph: Graph, turn: Turn) -> None:
    action = turn.route.action
    node = _add_turn(graph, turn.n, action, text=turn.text, log=list(turn.log), record=_record(turn))
    route = graph.node("Route", turn.n, name=str(action), reason=turn.reason, text=turn.because, turn=turn.n)
    graph.edge(route, "ROUTES", node, turn=turn.n)


def _record(record: Turn | Result) -> str:
    return json.dumps(asdict(record), separators=(",", ":"))
