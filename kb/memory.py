"""Bringing earlier discussions into a scenario, as facts that only the Integrator's rules read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from clingo import Symbol, parse_term

from moot.engine.logic.errors import BadInput
from moot.engine.logic.sources import screened
from moot.engine.logic.terms import atom, facts, several, signature, string
from moot.engine.scenario.scenario import Scenario, checked

from .graph import HEAD
from .store import Store


def recalled(scenario: Scenario, store: Store, ids: Iterable[str]) -> Scenario:
    """The scenario, with the decision and the accepted claims of each of these discussions as `remembered/2` facts."""
    distinct = dict.fromkeys(several(ids))
    sources = [screened(f"<recalled {id}>", facts("", _memory(store, id)).text) for id in distinct]
    return checked((*scenario.sources, *sources)) if sources else scenario


def _memory(store: Store, id: str) -> Iterator[Symbol]:
    graph = store.links(id, "CHOOSES", "JUDGES")
    head = graph.nodes[HEAD].properties
    if "outcome" not in head:
        raise BadInput(f"{id} is unfinished, so there is nothing to recall; `moot resume` finishes it")
    then = f"({id}, {head['created'][:10]})"

    def item(thing: Symbol, name: str, stated: list[Symbol]) -> Iterator[Symbol]:
        yield atom("label", thing, string(name))
        yield from (atom("remembered", thing, fact) for fact in stated)
        if all(fact.name != "held" for fact in stated):
            yield atom("remembered", thing, atom("held", thing, string(head["created"])))

    def renamed(thing: Symbol) -> Symbol:
        """What was itself recalled keeps the name of the discussion that it first came from."""
        return thing if signature(thing) == ("recalled", 2) else atom("recalled", string(id), thing)

    decision = atom("decision", string(id))
    if chosen := [parse_term(option.properties["term"]) for _, _, option in graph.links("CHOOSES")]:
        yield from item(decision, f"the decision {then}", [atom("decided", decision, option) for option in chosen])
    for _, judged, claim in graph.links("JUDGES"):
        stated = [parse_term(fact) for fact in claim.properties.get("facts", ())]
        if judged.properties["standing"] == "accepted" and stated and all(fact.name != "decided" for fact in stated):
            own, thing = stated[0].arguments[0], renamed(stated[0].arguments[0])
            name = claim.properties["name"] if own == thing else f"{claim.properties['name']} {then}"
            yield from item(thing, name, [atom(fact.name, thing, *fact.arguments[1:]) for fact in stated])
