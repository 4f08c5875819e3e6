"""Where a change in place may be seen by another way than the one that it was made by. Moot follows no such change."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import Any

from .heap import Bag, Record, Sym, Unknown, is_changed, leaves, reachable
from .hints import fields_of, is_scalar, key_hints, members_of
from .machine import GivenUp
from .runnables import Runnables
from .terms import Op, Path, Vague, blind, either, is_of, touched, variables, when

_TWICE = "an object in the state may be held elsewhere too, and Moot does not follow a change to it in place"
_PARALLEL = "Moot does not follow a change in place by a node that runs in parallel or is retried"


class Sharing(Runnables):
    """`old` is the state before the step. A place is a path into the state, or () if it is in a list or a Send."""

    old: dict[str, Any]
    stage: Any
    written_at = ""

    def loosen_shared(self) -> None:
        """It is done before the step, since it is not known who sees a change, nor when."""
        for (key, *rest), doubt in list(self.reading.unsure[self.builder, self.stage].items()):
            self.loosen(reduce(self.field, rest, self.old[key]), doubt)

    def alter(self, part: Any) -> None:
        """A change to something that Moot lost track of may be a change to any shared place."""
        super().alter(part)
        if isinstance(part, Record | Bag) or "data" in getattr(part, "may", ()):
            return
        paths, shared = variables(part.term) if isinstance(part, Sym) else [], self.reading.shared
        self.paths.relied_on.add((id(shared), len(shared)))
        is_shared = not paths or any(x[: len(y)] == y[: len(x)] for x in paths for y in shared)
        places = {path: doubt for path, doubt in shared.items() if is_shared and path[0] in self.old}
        is_retried = getattr(self.builder.nodes.get(self.node_name), "retry_policy", None)
        if self.stage.once[1:] or self.stage.some or is_retried:
            places |= dict.fromkeys(paths, self.doubt(_PARALLEL))
        unsure = self.reading.unsure[self.builder, self.stage]
        if not places.keys() <= unsure.keys():
            unsure |= places
            raise GivenUp

    def share(self, builder: Any, state: dict[str, Any], sent: Any = None) -> None:
        """Notes each place whose object is in another place too, or may be.

        What comes from outside is taken for the scalar that its key's hint says, unless code looks into such a key.
        """
        first: dict[int, Path] = {}
        self._scalars: list[tuple[Any, Path]] = []
        hints = key_hints(builder.schemas)
        places = [*self._twice(sent, (), None, first)]
        for key, value in state.items():
            places += self._twice(value, (key,), hints.get(key), first)
        places += [x for value, path in self._scalars if id(value) in first for x in (path, first[id(value)])]
        for path in filter(None, places):
            self.note_shared(path)

    def reals_in(self, value: Any) -> list[Any]:
        origins = [x.origin for x in reachable(value, set()) if isinstance(x, Record | Bag)]
        return [x for x in (*origins, *leaves(value)) if self.can_change(x) or callable(x)]

    def note_shared(self, path: Path) -> None:
        """What relied on there being no more such places is to be read again."""
        if path not in (shared := self.reading.shared):
            self.reading.changing[id(shared), len(shared)] = _TWICE
            shared[path] = f"{self.writing_place}: {_TWICE}"

    @property
    def writing_place(self) -> str:
        return self.place if self.file else self.written_at

    def _twice(self, value: Any, path: Path, hint: Any, first: dict[int, Path]) -> Iterator[Path]:
        """What a subgraph wrote to the same key was looked at when that was read."""
        if not isinstance(value, Sym | Unknown | Record | Bag) or value is self.from_subgraph.get(path):
            return
        if isinstance(value, Sym) and is_changed(value) and value is not self.now(value):
            yield from self._twice(self.now(value), path, hint, first)
            return
        is_outside = isinstance(value, Unknown) or (isinstance(value, Sym) and isinstance(value.term, Vague))
        if is_outside and is_scalar(hint) and not self.lifted(None, str, "parts"):
            self._scalars.append((value, path))
            return
        if id(value) in first:
            yield from (path, first[id(value)])
            return
        first[id(value)] = path
        parts: dict[Any, Any] = {}
        match value:
            case Sym(term) if not isinstance(term, Op) or is_of(term, either, when, touched, blind):
                if (sources := set(variables(term))) != {path}:
                    yield from (path, *sorted(sources, key=str))
                parts = {key: x for key, x in value.children.items() if is_changed(x)}
            case Unknown():
                yield from [path] * ("data" not in value.may)
                parts = value.parts
            case Record():
                yield from self._twice(value.rest, path, hint, first)
                parts = value.fields
            case Bag():
                for member in members_of(value.items):
                    yield from self._twice(member, (), None, first)
        for key, part in parts.items():
            yield from self._twice(part, path and (*path, key), fields_of(hint).get(key), first)
