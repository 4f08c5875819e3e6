"""LangChain's messages, and which of them make a list of messages longer."""

from __future__ import annotations

from typing import Any

from langchain_core.language_models import BaseLanguageModel
from langchain_core.messages import RemoveMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.runnables import Runnable
from langgraph.graph.message import add_messages
from langgraph.types import Overwrite

from .calls import Calls
from .heap import Bag, Record, Spread, Sym, Unknown, leaves, reachable
from .hints import is_sequence, kind_of, members_of
from .terms import Span, Var, doubt_of, is_constant

_OVERWRITE = "__overwrite__"


class Messages(Calls):
    is_adding = False

    def is_unsure(self, value: Any, deed: str) -> bool:
        raise NotImplementedError

    def message(self, kind: type, arguments: list[Any], keywords: dict[str, Any]) -> Unknown:
        if not all(map(is_constant, (*arguments, *keywords.values()))):
            self.risk(is_guess=True)
        may = {"remove"} if kind is RemoveMessage else set() if keywords.keys() & {"id", "**"} else {"new"}
        return Unknown(self.doubt() if "**" in keywords else "", frozenset(may))

    def may_remove(self, value: Any) -> bool:
        """Whether a reducer that is given this may lose what it has."""
        if isinstance(value, RemoveMessage) or is_overwrite(value) or self.is_unsure(value, "remove"):
            return True
        is_untraced = isinstance(value, Sym | Unknown) and not _is_new(value)
        return is_untraced and bool(self.lifted(None, RemoveMessage, "kept"))

    def note_removals(self, kept: Any) -> None:
        """A removal that is kept in the state, or handed to a parent graph, may come back as any untraced value."""
        if any(self.may_remove(x) for x in (*reachable(kept, set()), *leaves(kept))):
            self.changes(RemoveMessage, "kept")

    def add_messages(self, old: Any, update: Any) -> Bag:
        """A message that the state has already takes its own place, so only a new one surely adds to the length."""
        before, update = self.items(old), self.now(update)
        is_several = is_sequence(update) and kind_of(update) is not tuple
        path = update.term.path if isinstance(update, Sym) and isinstance(update.term, Var) else ()
        reducer = getattr(self.builder.channels.get(path[0]), "operator", None) if len(path) == 1 else None
        if not before and reducer is add_messages:
            return Bag(self.items(update))
        added: list[Any] = []
        items, sources = self.items(update) if is_several else [update], [getattr(x, "source", None) for x in before]
        for n, item in enumerate(items):
            members = members_of([item])
            if any(self.may_remove(x) for x in members):
                doubt = f"{self.returned_at}: Moot does not follow RemoveMessage"
                return Bag([Spread(Span(doubt=doubt), [Unknown()])])
            is_again = isinstance(item, Unknown) and item in items[:n]
            if is_again or (isinstance(item, Spread) and item.source is not None and item.source in sources):
                continue
            if all(map(_is_new, members)):
                added.append(Spread(item.size, [Unknown()]) if isinstance(item, Spread) else Unknown())
            else:
                added.append(Spread(Span(doubt=doubt_of(*members)), [Unknown()]))
        bag = Bag(list(before), list, self.depth - self.is_adding)
        self.extend(bag, added)
        return bag


def replies(runnable: Any) -> bool:
    """Whether what a runnable, or one of this class, gives is a new message."""
    kind = runnable if isinstance(runnable, type) else type(runnable)
    if isinstance(runnable, Unknown) or not issubclass(kind, Runnable):
        return "other" not in getattr(runnable, "may", ())
    return issubclass(kind, BaseLanguageModel | StrOutputParser) or hasattr(runnable, "bind_tools")


def is_overwrite(value: Any) -> bool:
    """LangGraph takes two forms of dict for an Overwrite too."""
    if not isinstance(value, Record):
        return False
    return value.kind is Overwrite or _OVERWRITE in (*value.fields, value.fields.get("type"))


def _is_new(message: Any) -> bool:
    if isinstance(message, Record):
        return "id" not in message.fields and not message.rest
    return isinstance(message, str | Bag) or "new" in getattr(message, "may", ())
