"""Python's expressions, interpreted along one path."""

from __future__ import annotations

import ast
import builtins
import inspect
import operator as op
from dataclasses import replace
from functools import cache
from typing import Any

from .attributes import Attributes
from .heap import Bag, Closure, Frame, Record, Spread, Sym, Unknown
from .hints import is_from_outside, kind_of
from .machine import Unreadable
from .source import Definition, closure_of, last_uses
from .terms import ABSENT, Span, blind, is_constant, joined

OPERATORS: dict[type, Any] = {
    ast.Add: op.add, ast.Sub: op.sub, ast.Mult: op.mul, ast.Div: op.truediv, ast.FloorDiv: op.floordiv, ast.Mod: op.mod,
    ast.BitOr: op.or_, ast.BitAnd: op.and_, ast.Pow: op.pow, ast.USub: op.neg, ast.Lt: op.lt, ast.LtE: op.le,
    ast.Gt: op.gt, ast.GtE: op.ge, ast.Eq: op.eq, ast.NotEq: op.eq, ast.Is: op.is_, ast.IsNot: op.is_,
}  # fmt: skip
Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
_SHORT = 30
_TEXTS = ("str", "int", "float", "ToolMessage", "HumanMessage", "AIMessage")


class Expressions(Attributes):
    awaiting: ast.expr | None = None

    def enter(self, definition: ast.AST, body: list[ast.stmt], frame: Frame) -> Any:
        raise NotImplementedError

    def awaited(self, value: Any) -> Any:
        raise NotImplementedError

    def assign(self, target: ast.expr, value: Any, frame: Frame) -> None:
        raise NotImplementedError

    def test(self, node: ast.expr, frame: Frame) -> bool:
        """A fork is told by the part of the condition that makes it."""
        if isinstance(node, ast.BoolOp):
            return (all if isinstance(node.op, ast.And) else any)(self.test(part, frame) for part in node.values)
        value = self.value(node, frame)
        outer, self.node = self.node, node
        holds = self.truth(value)
        self.node = outer
        return holds

    def value(self, node: ast.expr, frame: Frame) -> Any:
        outer, self.node = self.node, node
        value = self._value(node, frame)
        self.node = outer
        return value

    def _value(self, node: ast.expr, frame: Frame) -> Any:
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return self.named(name, frame)
            case ast.Call(function, written, named):
                holder = self.value(function.value if isinstance(function, ast.Attribute) else function, frame)
                if written and isinstance(written[0], ast.GeneratorExp):
                    arguments = [self._comprehension(written[0], frame, holder), *self._spliced(written[1:], frame)]
                else:
                    arguments = self._spliced(written, frame)
                given = self._dict([x.arg and ast.Constant(x.arg) for x in named], [x.value for x in named], frame)  # type: ignore[misc]
                keywords = given.fields | ({"**": given.rest} if given.rest else {})
                if isinstance(function, ast.Attribute):
                    return self.method(holder, function.attr, arguments, keywords)
                return self.call(holder, arguments, keywords)
            case ast.Attribute(holder, name):
                found = self.attribute(self.value(holder, frame), name)
                return self._undefined() if found is ABSENT else found
            case ast.Subscript(holder, key):
                return self.item(self.value(holder, frame), self.value(key, frame))
            case ast.Slice(lower, upper, step):
                return slice(*(x and self.now(self.value(x, frame)) for x in (lower, upper, step)))
            case ast.Compare(first, operators, others):
                left = self.value(first, frame)
                for operator, other in zip(operators, others, strict=True):
                    right, asked = self.value(other, frame), OPERATORS.get(type(operator))
                    holds = self.compare(asked, left, right) if asked else self.compare(op.contains, right, left)
                    if holds == isinstance(operator, ast.NotEq | ast.IsNot | ast.NotIn):
                        return False
                    left = right
                return True
            case ast.BoolOp(operator, parts):
                for part in parts[:-1]:
                    if self.truth(value := self.value(part, frame)) == isinstance(operator, ast.Or):
                        return value
                return self.value(parts[-1], frame)
            case ast.UnaryOp(ast.Not(), operand):
                return not self.test(operand, frame)
            case ast.UnaryOp(operator, operand):
                return self.apply(OPERATORS[type(operator)], self.value(operand, frame))
            case ast.BinOp(left, operator, right):
                return self.operate(OPERATORS[type(operator)], self.value(left, frame), self.value(right, frame))
            case ast.IfExp(test, then, otherwise):
                return self.value(then if self.test(test, frame) else otherwise, frame)
            case ast.Dict(keys, values):
                return self._dict(keys, values, frame)
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
                bag = Bag([], getattr(builtins, type(node).__name__.lower()), self.depth)
                self.extend(bag, self._spliced(parts, frame))
                return bag
            case ast.JoinedStr(parts):
                values = [self.value(part, frame) for part in parts]
                is_short = len(parts) <= 3 and sum(len(x) for x in values if isinstance(x, str)) < _SHORT
                if all(map(is_constant, values)) or (is_short and not self.is_blurred):
                    return self.apply(joined, *values)
                is_free = any(isinstance(x, Unknown) for x in values)
                return Unknown("" if is_free else "Moot does not follow a long text")
            case ast.FormattedValue(value, conversion, spec):
                inner = self.value(value, frame)
                return inner if conversion == -1 and not spec else self.apply(blind, inner)
            case ast.Await(value):
                self.awaiting = value
                return self.awaited(self.value(value, frame))
            case ast.NamedExpr(target, value):
                result = self.value(value, frame)
                while "." in frame.names and frame.parent:
                    frame = frame.parent
                self.assign(target, result, frame)
                return result
            case ast.Lambda():
                return self.closure(node, frame)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                whole = self._comprehension(node, frame)
                return self.call(set, [whole]) if isinstance(node, ast.SetComp) else whole
        raise Unreadable

    def _undefined(self) -> Unknown:
        """A name or an attribute that is not there, unless unread code has set it."""
        self.risk(is_guess=True)
        return Unknown(self.doubt())

    def _comprehension(self, node: Comprehension, frame: Frame, user: Any = None) -> Any:
        """One that only picks over what came from outside gives more of the same, and needs no forks.

        A generator is read as if it ran at once. That is right if a library is its `user`, or if it changes nothing.
        """
        source = self.value(node.generators[0].iter, frame)
        items, names = self.items(source), _free_names(node)
        is_plain = names is not None and all(self._is_inert(self.named(name, frame)) for name in sorted(names))
        if is_plain and len(items) == 1 and is_from_outside(items[0]) and not items[0].members[0].may:
            self.risk()
            return Unknown(items[0].members[0].doubt or items[0].size.doubt)
        may_wait = user is None or self.is_own(kind_of(user) if isinstance(user, Sym | Record | Bag) else user)
        if isinstance(node, ast.GeneratorExp) and may_wait and not is_plain:
            raise Unreadable
        whole: Any = Record({}) if isinstance(node, ast.DictComp) else Bag([], list, self.depth)
        stops = user is any or user is all or user is next
        loop = _as_loop(node, user if stops else None)
        whole = self.enter(loop, [loop], Frame({".": whole, "..": source}, frame.function, frame)) or whole
        is_of_state = any(isinstance(x, Spread) and x.source is not None for x in items)
        if is_of_state and isinstance(whole, Bag) and not stops and (node.generators[0].ifs or user is sum):
            doubt = self.doubt("Moot does not count the elements that pass a test")
            members = [] if user is sum else self.summary(whole.items)
            whole = Bag([Spread(Span(doubt=doubt), members or [Unknown(doubt)])], list, self.depth)
        return replace(whole, is_lazy=True) if isinstance(node, ast.GeneratorExp) else whole

    def _is_inert(self, value: Any) -> bool:
        is_text = inspect.isclass(value) and value.__name__ in _TEXTS
        return is_text or is_constant(value) or value is isinstance or value is len or value is hasattr

    def named(self, name: str, frame: Frame) -> Any:
        scope: Frame | None = frame
        while scope:
            if name in scope.names:
                return scope.names[name]
            scope = scope.parent
        function = frame.function
        if name in function.__code__.co_freevars:
            cell = function.__closure__[function.__code__.co_freevars.index(name)]
            return self.lifted(closure_of(function)[name], cell)
        if name in function.__globals__:
            return self.lifted(function.__globals__[name], function.__globals__, name)
        return getattr(builtins, name) if hasattr(builtins, name) else self._undefined()

    def _spliced(self, parts: list[ast.expr], frame: Frame) -> list[Any]:
        values: list[Any] = []
        for part in parts:
            if not isinstance(part, ast.Starred):
                values.append(self.value(part, frame))
            elif isinstance(part.value, ast.GeneratorExp):
                values += self.items(self._comprehension(part.value, frame, list))
            else:
                values += self.items(self.value(part.value, frame))
        return values

    def _dict(self, keys: list[ast.expr | None], values: list[ast.expr], frame: Frame) -> Record:
        record = Record({})
        for key, value in zip(keys, values, strict=True):
            if key is None:
                self.merge(record, self.value(value, frame))
            else:
                self.store(record, self.value(key, frame), self.value(value, frame))
        return record

    def closure(self, node: Definition, frame: Frame) -> Closure:
        spec = node.args
        names = [x.arg for x in (*spec.posonlyargs, *spec.args)]
        written = [*zip(names[::-1], spec.defaults[::-1], strict=False)]
        written += [(x.arg, default) for x, default in zip(spec.kwonlyargs, spec.kw_defaults, strict=True) if default]
        return Closure(node, frame, {name: self.value(default, frame) for name, default in written})


@cache
def _free_names(node: Comprehension) -> set[str] | None:
    """The names that a comprehension takes from outside it, or None if its elements may be of its own choosing."""
    bound = {x.id for clause in node.generators for x in ast.walk(clause.target) if isinstance(x, ast.Name)}
    parts = [x for x in ast.walk(node) if x not in set(ast.walk(node.generators[0].iter))]
    element = node.value if isinstance(node, ast.DictComp) else node.elt
    invokes = any(getattr(x, "attr", "").endswith("invoke") for x in parts)
    if invokes or any(isinstance(x, ast.IfExp | ast.NamedExpr | ast.Await) for x in parts):
        return None
    names = {x.id for x in parts if isinstance(x, ast.Name)}
    return names - bound if bound & last_uses(ast.Expr(element)).keys() else None


@cache
def _as_loop(node: Comprehension, user: Any) -> ast.stmt:
    """A comprehension as loops that fill the variable `.` from `..`, or give the element at which its `user` stops."""
    whole = ast.Name(".")
    step: ast.stmt
    if isinstance(node, ast.DictComp):
        step = ast.Assign([ast.Subscript(whole, node.key)], node.value)
    elif user is next:
        step = ast.Return(ast.List([node.elt]))
    elif user:
        stop: list[ast.stmt] = [ast.Return(ast.List([ast.Constant(user is any)]))]
        step = ast.If(node.elt, stop, []) if user is any else ast.If(node.elt, [], stop)
    else:
        step = ast.Expr(ast.Call(ast.Attribute(whole, "append"), [node.elt], []))
    for clause in reversed(node.generators):
        for test in reversed(clause.ifs):
            step = ast.If(test, [step], [])
        step = ast.For(clause.target, ast.Name("..") if clause is node.generators[0] else clause.iter, [step], [])
    return ast.fix_missing_locations(ast.copy_location(step, node))
