"""One path through the code: its forks, the app's real objects, and what code that is not read may change."""

from __future__ import annotations

import ast
import operator as op
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any, NamedTuple

from .heap import Bag, Bound, Frame, Record, Spread, Sym, Unknown, frozen, leaves, reachable
from .hints import is_empty, kind_of
from .paths import Paths, Test
from .source import definition_of, held_by, is_own, module_of, shown
from .terms import (
    ABSENT,
    ORDERINGS,
    Fails,
    Many,
    Op,
    Path,
    Shape,
    Span,
    Term,
    Vague,
    Var,
    applied,
    doubt_of,
    fails,
    is_constant,
    is_of,
    joined,
    parts_of,
    present,
    touched,
    variables,
)

_MOST_ITEMS = 200
_NOWHERE = ast.Pass(lineno=0)


class Scan(NamedTuple):
    """What real code `may` bring about and `changes`, by what it names. It may set `attributes` of the `objects`."""

    may: frozenset[str]
    changes: list[tuple[object, str | None]]
    objects: list[object]
    attributes: set[str | None]


@dataclass
class Reading:
    """What is learnt of an app as a whole. `changing` has the real objects, or attributes of them, that code changes.

    `unread` has the functions that cannot be interpreted, with the cause. Only a `wanted` helper may fork much.
    `shared` has the places in the state whose object may be held elsewhere too, and `unsure` those that a stage may
    change unseen. Objects are known by their ids, so they are `kept` alive. `ranks` numbers fingerprints as they
    are met, which gives them an order that does not depend on those ids.
    """

    package: str
    wanted: set[Any]
    deadline: float
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    scans: dict[int, Scan] = field(default_factory=dict)
    kept: list[object] = field(default_factory=list)
    lent: dict[int, object] = field(default_factory=dict)
    changing: dict[tuple[int, Any], str] = field(default_factory=dict)
    unread: dict[ast.AST, str] = field(default_factory=dict)
    shared: dict[Path, str] = field(default_factory=dict)
    unsure: defaultdict[Any, dict[Path, str]] = field(default_factory=lambda: defaultdict(dict))
    relied_on: set[Any] = field(default_factory=set)
    ranks: dict[Any, int] = field(default_factory=dict)


class GivenUp(BaseException):
    """A function is now taken as unread, or a place as unsure, so the stage is to be read again."""


class Unreadable(Exception):
    """Moot does not interpret this."""


class Raised(BaseException):
    """The app raises an exception of the class `args[0]`, or of any class if that is None."""


class Machine:
    """`catching` is the frame that would catch an exception. `depth` counts the loops of unknown length that the path
    is in, and it `is_blurred` in their later rounds, which are followed only roughly so that they come to an end.
    """

    def __init__(self, reading: Reading, paths: Paths) -> None:
        self.reading, self.paths = reading, paths
        self.file = ""
        self.node: ast.stmt | ast.expr = _NOWHERE
        self.catching: Frame | None = None
        self.depth = 0
        self.is_blurred = self.has_risked = False
        self.at = self.returned_at = self.node_name = ""
        self.watched: list[tuple[Any, Callable[[], None]]] = []

    def call(self, function: Any, arguments: list[Any], keywords: dict[str, Any] | None = None) -> Any:
        raise NotImplementedError

    def method(self, holder: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        raise NotImplementedError

    @property
    def place(self) -> str:
        return f"{shown(self.file)}:{self.node.lineno}" if self.file else self.at

    def doubt(self, cause: str = "") -> str:
        cause = cause or f"Moot does not follow `{_text(self.node)[:60]}`"
        return f"{self.place}: {cause}" if self.place else cause

    def is_own(self, thing: Any) -> bool:
        return is_own(module_of(thing), self.reading.package)

    def is_own_function(self, thing: Any) -> bool:
        return isinstance(thing, FunctionType) and self.is_own(thing)

    def choose(self, arms: int = 2, term: Term = None) -> int:
        test = Test(term or Vague(), self.place, _text(self.node))
        return self.paths.fork(test, arms) if arms > 1 else 0

    def holds(self, term: Term) -> bool:
        return bool(term) if is_constant(term) else self.choose(2, term) == 0

    def risk(self, *, is_guess: bool = False) -> None:
        """Outside code may raise. That matters only if the app would catch it, and once until something changes."""
        if self.catching and not self.has_risked and self.choose(2, Vague(self.doubt() if is_guess else "")):
            raise Raised(None)
        self.has_risked |= bool(self.catching) and not is_guess

    def use(self, value: Any) -> None:
        """A part of the state that is None has no items and no attributes."""
        if self.catching and isinstance(value, Sym) and self.holds(applied(op.is_, value.term, None)):
            raise Raised(None)

    def lifted(self, value: Any, holder: object = None, name: Any = None, depth: int = 0) -> Any:
        """A real object as a value. It is the attribute `name` of `holder`, if that is given."""
        is_container = type(value) in (dict, list, tuple, set, frozenset)
        for key in [(id(holder), name), (id(holder), None)] * (holder is not None) + [(id(value), None)] * is_container:
            if key in self.reading.changing:
                return Unknown(self.reading.changing[key], frozenset({"run"} if callable(value) else ()))
            self.paths.relied_on.add(key)
        if not is_container:
            if isinstance(value, Vague | Many | Op | Shape | Var | Span):
                return Unknown(self.doubt())
            return Bound(value.__func__, [value.__self__]) if isinstance(value, MethodType) else value
        if len(value) > _MOST_ITEMS or depth > 8 or (type(value) is dict and not all(map(is_constant, value))):
            return Unknown(self.doubt())
        if isinstance(value, dict):
            return Record({key: self.lifted(x, depth=depth + 1) for key, x in value.items()}, origin=value)
        items = sorted(value, key=repr) if isinstance(value, set | frozenset) else value
        return Bag([self.lifted(x, depth=depth + 1) for x in items], type(value), origin=value)

    def made(self, value: Any) -> Any:
        """A real object that nothing else holds."""
        value = self.lifted(value)
        for part in reachable(value, set()):
            if isinstance(part, Record | Bag):
                self.paths.relied_on.discard((id(part.origin), None))
                part.origin = None
        return value

    def changes(self, real: object, name: Any = None, doubt: str = "") -> None:
        """Nothing is known from now on of a real object, or of one attribute of it, nor of what that holds."""
        if real is not None and (key := (id(real), name)) not in self.reading.changing:
            doubt = doubt or self.doubt("a value outside the state changes here, and Moot does not follow it")
            self.reading.changing[key] = doubt
            self.reading.kept.append(real)
            for part in filter(self.can_change, held_by(real, name)):
                self.changes(part, None, doubt)

    def can_change(self, real: object) -> bool:
        is_data = isinstance(real, dict | list | tuple | set | SimpleNamespace)
        return is_data or (not is_constant(real) and not isinstance(real, FunctionType) and self.is_own(real))

    def is_settings(self, value: Any) -> bool:
        return any(getattr(value, "origin", None) is settings for settings in self.reading.settings.values())

    def alter(self, part: Any) -> None:
        """An object changes in place, or may. Each of `watched` is a value, and what to do if it is a part of that."""
        for value, react in () if isinstance(part, Unknown) else self.watched:
            if part in reachable(value, set()):
                react()

    def havoc(self, value: Any, doubt: str) -> None:
        """Code that was not read has the value, and may change all that it can reach."""
        for real in filter(self.can_change, leaves(value)):
            self.changes(real, None, doubt)
        self.loosen(value, doubt)

    def loosen(self, value: Any, doubt: str) -> None:
        """The same, but for the real objects that it can reach."""
        for part in list(reachable(self.now(value), set())):
            if isinstance(part, Record | Bag) and part.kind not in (tuple, frozenset) and not self.is_settings(part):
                self.alter(part)
                self.changes(part.origin, None, doubt)
                part.loose, self.has_risked = doubt, False
                if isinstance(part, Record):
                    kept = {key: x for key, x in part.fields.items() if self.is_settings(x)}
                    part.fields, part.rest = kept, Unknown(doubt)
                else:
                    part.items = [Spread(Span(doubt=doubt), [Unknown(doubt)])]
            elif isinstance(part, Sym) and part.became is ABSENT and not part.source and not is_of(part.term, touched):
                self.alter(part)
                part.became, self.has_risked = Sym(applied(touched, part.term, Vague(doubt)), part.optional), False
            elif isinstance(part, Unknown):
                self.alter(part)
                part.facts, part.parts = {}, {}

    def now(self, value: Any, *, to_change: bool = False) -> Any:
        """What a value has become."""
        while isinstance(value, Sym):
            source = value.source if value.became is ABSENT else None
            if source and (to_change or source.became is not ABSENT or not is_empty(value.default)):
                value.became = source if self.has(source) else value.default
            if value.became is ABSENT:
                break
            value = value.became
        return value

    def term(self, value: Any) -> Term:
        return frozen(self.now(value))

    def apply(self, function: Callable[..., Any], *values: Any) -> Any:
        """A function of plain values."""
        for value in values:
            self.refuse_own(value, function)
        terms = [self.term(value) for value in values]
        try:
            term = applied(function, *terms)
        except Fails:
            raise Raised(None) from None
        is_free = function in ORDERINGS and Span() in terms and variables(term)
        if is_free or (any(isinstance(x, Vague) for x in terms) and function not in (op.add, len, present)):
            term = Vague(doubt_of(*terms))
        if self.is_blurred and sum(1 for _ in parts_of(term)) > 12:
            term = Vague(self.doubt())
        may_fail = self.catching and function not in (op.is_, op.eq, str, joined) and variables(term)
        if any(isinstance(x, Vague) for x in (term, *terms)):
            self.risk()
        elif may_fail and self.holds(Op(fails, (term,))):
            raise Raised(None)
        return self.thawed(term)

    def refuse_own(self, value: Any, function: Callable[..., Any]) -> None:
        """An operator that the app's own class defines is not interpreted."""
        special: Any = getattr(kind_of(value), f"__{function.__name__.strip('_')}__", None)
        if self.is_own_function(special) and definition_of(special.__code__):
            raise Unreadable

    def thawed(self, term: Term) -> Any:
        return term if is_constant(term) else Unknown(term.doubt) if isinstance(term, Vague) else Sym(term)

    def truth(self, value: Any) -> bool:
        value = self.now(value)
        if isinstance(value, Unknown):
            return self.answer(value, bool, None)
        if isinstance(value, Bag) and not all(isinstance(item, Spread) for item in value.items):
            return True
        if is_constant(value) or isinstance(value, Sym | Bag) or (isinstance(value, Record) and value.kind is dict):
            return self.holds(applied(bool, frozen(value)))
        kind = kind_of(value)
        may_be_false = kind is Bound or hasattr(kind, "__len__") or hasattr(kind, "__bool__")
        return not may_be_false or self.holds(Vague(self.doubt()))

    def answer(self, unknown: Unknown, test: Any, constant: Any) -> bool:
        """A path gets one answer to a test, however often it makes it."""
        if is_constant(known := frozen(unknown)):
            return bool(known) if test is bool else bool(known == constant)
        if (test, constant) not in unknown.facts or self.is_blurred:
            unknown.facts[test, constant] = self.holds(Vague(unknown.doubt))
        return unknown.facts[test, constant]

    def has(self, value: Any) -> bool:
        if isinstance(value, Sym) and value.optional:
            value.optional = not self.holds(applied(present, self.term(value)))
            return not value.optional
        return value is not ABSENT

    def any_of(self, members: list[Any], doubt: str = "") -> Any:
        member = members[self.choose(len(members), Vague(doubt))] if members else Unknown()
        return replace(member, facts={}, parts={}) if isinstance(member, Unknown) else member


@cache
def _text(node: ast.AST) -> str:
    return ast.unparse(node).splitlines()[0]
