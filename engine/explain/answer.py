"""One answer set, indexed only as far as a proof looks into it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from ..logic.syntax.expressions import Bindings, as_term, fits
from ..logic.syntax.values import ANY, Hole, Value, has_hole, leaves, parse, predicate, replaced, spell
from ..logic.terms import Signature

_SEARCHED_FOR_ONE_PARSED = 1000


class Answer:
    """The atoms come in the order in which the grounder found them."""

    def __init__(self, atoms: Sequence[str]) -> None:
        self.atoms = atoms
        self._places = dict(zip(atoms, range(len(atoms)), strict=True))
        self._texts: dict[str, str] = {}
        self._spent: Counter[Value] = Counter()
        self._parsed: dict[Signature, list[Value]] = {}
        self._indexes: dict[Value, dict[tuple[Value, ...], list[Value]]] = {}

    def place(self, atom: Value) -> int:
        return self._places[spell(atom)]

    def has(self, atom: str) -> bool:
        return atom in self._places

    def size(self, signature: Signature) -> int:
        """Roughly how many atoms a predicate has."""
        return len(self._by_name.get(signature[0], ()))

    def of(self, signature: Signature) -> list[Value]:
        if signature not in self._parsed:
            atoms = map(parse, self._by_name.get(signature[0], []))
            self._parsed[signature] = [atom for atom in atoms if predicate(atom) == signature]
        return self._parsed[signature]

    def matching(self, pattern: Value) -> list[Value]:
        if not has_hole(pattern):
            return [pattern] if spell(pattern) in self._places else []
        key: list[Value] = []
        shape = _shape(pattern, key)
        if shape not in self._indexes:
            if (scanned := self._scan(pattern, shape)) is not None:
                return scanned
            index = self._indexes[shape] = defaultdict(list)
            term = as_term(shape)
            for atom in self.of(predicate(pattern)):
                found: Bindings = {}
                if term.match(atom, found):
                    index[tuple(found.values())].append(atom)
        return [atom for atom in self._indexes[shape].get(tuple(key), ()) if fits(pattern, atom)]

    def _scan(self, pattern: Value, shape: Value) -> list[Value] | None:
        """Search the text of a predicate's atoms, for as long as that has cost less than an index would."""
        assert isinstance(pattern, tuple)
        atoms = self._by_name.get(pattern[0], [])
        self._spent[shape] += 1 + len(atoms) // _SEARCHED_FOR_ONE_PARSED
        if self._spent[shape] * 2 > len(atoms):
            return None
        if pattern[0] not in self._texts:
            self._texts[pattern[0]] = "\n" + "\n".join(atoms) + "\n"
        holes: dict[Value, Value] = {leaf: "\0" for leaf in leaves(pattern) if isinstance(leaf, Hole)}
        first, *others = spell(replaced(pattern, holes)).split("\0")
        text, clue = self._texts[pattern[0]], max([first.removeprefix(pattern[0]), *others], key=len)
        lines, end = [], 0
        while (hit := text.find(clue, end)) >= 0:
            end = text.index("\n", hit)
            lines.append(text[text.rindex("\n", 0, hit) + 1 : end])
        self._spent[shape] += len(lines)
        return [atom for atom in map(parse, lines) if fits(pattern, atom)]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for atom in self.atoms:
            groups[atom.partition("(")[0]].append(atom)
        return groups


def _shape(pattern: Value, key: list[Value]) -> Value:
    """The pattern with a variable for each of its ground parts, which go to `key`."""
    if not has_hole(pattern):
        key.append(pattern)
        return Hole(f"K{len(key)}")
    return (pattern[0], *[_shape(part, key) for part in pattern[1:]]) if isinstance(pattern, tuple) else ANY
