"""Python's statements, interpreted along one path."""

from __future__ import annotations

import ast
import operator as op
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from . import stand_ins
from .expressions import OPERATORS, Expressions
from .heap import Bag, Frame, Record, Spread, Sym, Unknown, fingerprint
from .hints import is_sequence
from .machine import Raised, Unreadable
from .source import Definition, imported, last_uses, tallies
from .terms import ABSENT, Span, Vague, applied, is_constant, variables

_UNROLLED = 8
_FORKS_UNROLLED = 4


class Return(BaseException):
    pass


class Break(BaseException):
    pass


class Continue(BaseException):
    pass


class Spins(BaseException):
    """A loop within a node may ask a model for ever."""


class Statements(Expressions):
    """`activation` tells the present call from all others. It has the answers that led to it, and what it was given."""

    activation: tuple[Any, ast.AST | None, list[Any]] = ((), None, [])
    calls = asked = 0

    def enter(self, definition: ast.AST, body: list[ast.stmt], frame: Frame) -> Any:
        outer, file = (self.activation, self.file, self.node, self.at), frame.function.__code__.co_filename
        self.calls += 1
        self.activation = ((self.paths.answers, self.calls), definition, [*frame.names.values(), frame.parent])
        self.file, self.at = "" if file == stand_ins.__file__ else file, self.place
        try:
            return self.block(body, frame)
        except Return as returned:
            self.returned_at = self.place
            return returned.args[0]
        finally:
            self.activation, self.file, self.node, self.at = outer

    def block(self, body: list[ast.stmt], frame: Frame) -> None:
        for node in body:
            self.node = node
            self._pass_by(node, frame)
            self.run(node, frame)

    def _pass_by(self, node: ast.stmt, frame: Frame, mark: str = "") -> None:
        """Joins an earlier path that was here with the same live variables."""
        (answers, number), definition, given = self.activation
        if len(self.paths.answers) > len(answers) and not self.paths.is_replaying and definition:
            last = last_uses(definition)
            live = {name: x for name, x in frame.names.items() if last.get(name, node.lineno) >= node.lineno}
            state = fingerprint([given, dict(sorted(live.items(), key=lambda pair: str(pair[0])))], {})
            self.paths.pass_by((answers, number, node, mark, self.is_blurred, self.has_risked, state))

    def run(self, node: ast.stmt, frame: Frame) -> None:
        match node:
            case ast.Expr(value):
                self.value(value, frame)
            case ast.Assign(targets, value):
                result = self.value(value, frame)
                for target in targets:
                    self.assign(target, result, frame)
            case ast.AnnAssign(target, _, value) if value:
                self.assign(target, self.value(value, frame), frame)
            case ast.AugAssign(target, operator, value):
                result = self._in_place(type(operator), self.value(target, frame), self.value(value, frame))
                self.assign(target, result, frame)
            case ast.Return(value):
                result = self.value(value, frame) if value else None
                raise Return(result)
            case ast.If(test, body, otherwise):
                self.block(body if self.test(test, frame) else otherwise, frame)
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node, frame)
            case ast.Break() | ast.Continue():
                raise Break if isinstance(node, ast.Break) else Continue
            case ast.Try():
                self._try(node, frame)
            case ast.With(items, body) | ast.AsyncWith(items, body):
                self._with(items, body, frame)
            case ast.Raise(None):
                raise Raised(*frame.names.get("!", [None]))
            case ast.Raise(ast.expr() as exception):
                for part in getattr(exception, "args", []) if self.catching else ():
                    self.havoc(self.value(part, frame), self.doubt())
                kind = self.value(exception.func if isinstance(exception, ast.Call) else exception, frame)
                raise Raised(kind if isinstance(kind, type) else None, self.place)
            case ast.Assert(test):
                if not self.test(test, frame):
                    raise Raised(AssertionError, self.place)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                function = self.closure(node, frame)
                for decorator in reversed(node.decorator_list):
                    function = self.call(self.value(decorator, frame), [function])
                frame.names[node.name] = function
            case ast.ClassDef(name) if not any(isinstance(x, Definition) for x in ast.walk(node)):
                frame.names[name] = Unknown(self.doubt())
            case ast.Import() | ast.ImportFrom():
                self._import(node, frame)
            case ast.Match(subject, cases):
                value = self.value(subject, frame)
                for case in cases:
                    if self._fits(case.pattern, value, frame) and (not case.guard or self.test(case.guard, frame)):
                        self.block(case.body, frame)
                        break
            case ast.Global(names):
                frame.names.update({("global", name): True for name in names})
            case ast.Delete(targets):
                for target in (x for x in targets if not isinstance(x, ast.Name)):
                    self.value(target, frame)
                    self.assign(target, ABSENT, frame)
            case ast.Pass() | ast.AnnAssign():
                pass
            case _:
                raise Unreadable

    def _in_place(self, operator: type, old: Any, value: Any) -> Any:
        new, now = self.operate(OPERATORS[operator], old, value), self.now(old)
        if isinstance(new, Bag) and new.kind is list and isinstance(now, Bag | Sym):
            self.extend(old, list(self.items(value)))
        elif isinstance(new, Record) and isinstance(now, Record | Sym):
            self.merge(self.changeable(old, Record, value), value)
        else:
            if not is_constant(value):
                self.havoc(old, self.doubt())
            return new
        return old

    def assign(self, target: ast.expr, value: Any, frame: Frame) -> None:
        self.has_risked &= frame is not self.catching
        if isinstance(value, Bag) and value.is_lazy:
            self.havoc(value, self.doubt())
        match target:
            case ast.Name(name) if ("global", name) in frame.names:
                self.havoc(value, self.doubt())
                self.changes(frame.function.__globals__, name)
            case ast.Name(name):
                frame.names[name] = value
            case ast.Subscript(holder, key):
                self.store(self.value(holder, frame), self.value(key, frame), value)
            case ast.Attribute(holder, name):
                self.store(self.value(holder, frame), name, value)
            case ast.Tuple(parts) | ast.List(parts) if not any(isinstance(x, ast.Starred) for x in parts):
                if not isinstance(value, Bag) or not value.is_exact:
                    self.risk(is_guess=not isinstance(value, Unknown))
                elif len(value.items) != len(parts):
                    raise Raised(ValueError)
                for part, element in [(part, self.item(value, n)) for n, part in enumerate(parts)]:
                    self.assign(part, element, frame)
            case _:
                raise Unreadable

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While, frame: Frame) -> None:
        outer = (self.depth, self.is_blurred)
        try:
            for position in self._rounds(node, frame) if isinstance(node, ast.While) else self._elements(node, frame):
                frame.names[node] = position
                with suppress(Continue):
                    self.block(node.body, frame)
                self.node = node
                self._pass_by(node, frame, "round")
        except Break:
            return
        finally:
            self.depth, self.is_blurred = outer
            frame.names.pop(node, None)
        self.block(node.orelse, frame)

    def _rounds(self, node: ast.While, frame: Frame) -> Iterator[int]:
        """After a few rounds with forks in them, the rest are blurred into one."""
        depth, asked, rounds, forked = self.depth, self.asked, 0, 0
        answers = self.paths.answers
        while self.test(node.test, frame):
            rounds, forked, answers = rounds + 1, forked + (answers != self.paths.answers), self.paths.answers
            if forked > _UNROLLED or rounds > 200 or (rounds > 1 and self.is_blurred):
                if self.asked > asked and self.choose():
                    self.node = node
                    raise Spins(self.doubt("this loop within a node may go on asking a model"))
                self.depth, self.is_blurred = depth + 1, True
                if rounds > 400:
                    raise Unreadable
            yield -1 if self.is_blurred and rounds > 1 else rounds

    def _elements(self, node: ast.For | ast.AsyncFor, frame: Frame) -> Iterator[Any]:
        """A stretch of unknown length is one round as it stands, and then any number of blurred ones."""
        whole = self.now(self.value(node.iter, frame))
        bag = whole if isinstance(whole, Bag) else Bag(self.items(whole))
        depth, forks, n = self.depth, len(self.paths.answers), 0
        while n < len(bag.items):
            item, n, self.node = bag.items[n], n + 1, node
            if not isinstance(item, Spread):
                if len(self.paths.answers) - forks > _FORKS_UNROLLED and len(bag.items) > _FORKS_UNROLLED:
                    self.depth = depth + 1
                self.assign(node.target, item, frame)
                yield [bag, n]
                continue
            if item.source is not None or variables(item.size):
                self._blur_tallies(node, frame)
            more = self.holds(applied(bool, item.size))
            while more:
                self.depth = depth + 1
                self.assign(node.target, self.any_of(item.members), frame)
                yield [bag, n]
                if more := not self.choose():
                    self.is_blurred = True

    def _blur_tallies(self, node: ast.For | ast.AsyncFor, frame: Frame) -> None:
        """What a loop over a list of the state's counts or picks is not the app's own choice, so it has a doubt."""
        more = Span(doubt=self.doubt("Moot does not count the elements that pass a test"))
        tests = [ast.unparse(x) for y in ast.walk(node) if isinstance(y, ast.If) for x in ast.walk(y.test)]
        for target in tallies(node):
            if any(isinstance(x, ast.Name) and x.id not in frame.names for x in ast.walk(target)):
                continue
            if ast.unparse(target) in tests and self.choose(2, Vague(more.doubt)):
                raise Raised(None, self.place)  # With this way out, all that the loop decides by its count is a guess.
            try:
                old = self.now(self.value(target, frame))
            except Raised:
                self.assign(target, Sym(Vague(more.doubt, gap=True), True), frame)
                continue
            if isinstance(old, Bag):
                self.extend(old, [Spread(more, [])])
            elif isinstance(old, int | float | Sym) and not is_sequence(old):
                self.assign(target, self.apply(op.add, old, Sym(more)), frame)

    def _try(self, node: ast.Try, frame: Frame) -> None:
        leaves = any(isinstance(x, ast.Return | ast.Break | ast.Continue) for y in node.finalbody for x in ast.walk(y))
        try:
            try:
                self._caught(node.body, frame, bool(node.handlers) or leaves)
            except Raised as raised:
                handler = next((x for x in node.handlers if self._catches(x.type, raised.args[0], frame)), None)
                if handler is None:
                    raise
                frame.names.update({handler.name: Unknown(), "!": list(raised.args)})
                self.block(handler.body, frame)
            else:
                self.block(node.orelse, frame)
        except (Raised, Return, Break, Continue) as leaving:
            frame.names[node] = [type(leaving), *leaving.args]
            self.block(node.finalbody, frame)
            del frame.names[node]
            raise
        self.block(node.finalbody, frame)

    def _caught(self, body: list[ast.stmt], frame: Frame, is_catching: bool) -> None:
        outer, self.has_risked = self.catching, False
        self.catching = frame if is_catching else outer
        try:
            self.block(body, frame)
        finally:
            self.catching, self.has_risked = outer, False

    def _catches(self, written: ast.expr | None, raised: type | None, frame: Frame) -> bool:
        value = self.value(written, frame) if written else BaseException
        kinds = value.items if isinstance(value, Bag) else [value]
        if Exception in kinds or BaseException in kinds:
            return True
        if raised is None or not all(isinstance(kind, type) for kind in kinds):
            return not self.choose()
        return issubclass(raised, tuple(kinds))

    def _with(self, items: list[ast.withitem], body: list[ast.stmt], frame: Frame) -> None:
        """`suppress` swallows an exception, as may a manager that is not known. The app's own are not read."""
        swallows: Vague | None = None
        for item in items:
            manager = self.value(item.context_expr, frame)
            if self.is_own(getattr(manager, "kind", manager)) and not isinstance(manager, Unknown | Sym):
                raise Unreadable
            if isinstance(manager, Unknown) and manager.may & {"suppress", "swallow"}:
                swallows = Vague("" if "suppress" in manager.may else manager.doubt or self.doubt())
            if item.optional_vars:
                self.assign(item.optional_vars, manager if isinstance(manager, Unknown) else Unknown(), frame)
        try:
            self._caught(body, frame, bool(swallows))
        except Raised:
            if not swallows or self.choose(2, swallows):
                raise

    def _fits(self, pattern: ast.pattern, value: Any, frame: Frame) -> bool:
        match pattern:
            case ast.MatchValue(constant):
                return self.compare(op.eq, value, self.value(constant, frame))
            case ast.MatchSingleton(singleton):
                return self.compare(op.is_, value, singleton)
            case ast.MatchOr(patterns):
                return any(self._fits(x, value, frame) for x in patterns)
            case ast.MatchAs(None, name):
                frame.names[name] = value
                return True
        raise Unreadable

    def _import(self, node: ast.Import | ast.ImportFrom, frame: Frame) -> None:
        for alias in node.names:
            name = alias.asname or alias.name.partition(".")[0]
            if isinstance(node, ast.ImportFrom):
                module = imported("." * node.level + (node.module or ""), frame.function)
                value = module and self.attribute(__import__(module.__name__, fromlist=[alias.name]), alias.name)
            else:
                module = imported(alias.name, frame.function)
                value = module if alias.asname else sys.modules.get(name)
            frame.names[name] = value if module else Unknown()
