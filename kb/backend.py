"""What a back end must do. Everything else, such as what may be written when, is in `Store`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from moot.engine.logic.errors import BadInput, Problem

from .graph import Edge, Graph, Node, Properties

FOLDER = ".moot"
FORMAT = 2
"""Format 2 adds properties to format 1 and changes none, so a store is read as it is and marked on its first write."""

T = TypeVar("T")


class Transaction(Protocol):
    """Reads and writes on the graph of one discussion at a time."""

    def lock(self, discussion: str, key: str) -> Node | None:
        """The node, which no other writer can change until this transaction ends."""

    def node(self, discussion: str, key: str) -> Node | None: ...

    def nodes(self, discussion: str) -> list[Node]: ...

    def edges(self, discussion: str) -> list[Edge]: ...

    def links(self, discussion: str, types: Sequence[str]) -> tuple[list[Node], list[Edge]]:
        """The edges of these types, and the nodes at their ends."""

    def discussions(self, prefix: str) -> dict[str, Properties]:
        """The properties of each `Discussion` node whose id starts with the prefix."""

    def add(self, discussion: str, graph: Graph) -> None:
        """Add the nodes whose keys are new, and the edges whose two ends then exist."""

    def update(self, discussion: str, node: Node) -> None:
        """Replace the properties of a node."""

    def remove(self, discussion: str) -> None: ...

    def remove_final(self, discussion: str) -> None:
        """Remove the nodes and edges that have the property `final`."""


class Backend(Protocol):
    location: str
    """Where the store is, as `--store` takes it, and without any password."""

    def transact(self, work: Callable[[Transaction], T], *, write: bool = False) -> T:
        """Do the work atomically, perhaps more than once. Only a write may create the store."""

    def advance(self, discussion: str, token: str, turns: int, changes: Properties, graph: Graph) -> bool:
        """In one atomic write, add the graph and change these properties of the discussion's own node.

        It does nothing, and gives False, unless that node has this `token`, this many `turns` and no `outcome`.
        """

    def close(self) -> None: ...


def check_format(location: str, found: int) -> None:
    if found > FORMAT:
        cause = f"the store has format {found}, and this release of Moot reads format {FORMAT} at most; upgrade Moot"
        raise BadInput(Problem(location, 0, cause))
