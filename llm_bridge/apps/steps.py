"""One step of a LangGraph graph: the nodes that are due, their writes through the reducers, and who is due next."""

from __future__ import annotations

import logging
import operator as op
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast

from langgraph.channels import BinaryOperatorAggregate, EphemeralValue, LastValue, UntrackedValue
from langgraph.constants import END, START
from langgraph.errors import ParentCommand
from langgraph.types import Command, Overwrite, Send

from .heap import Bag, Record, Spread, Sym, Unknown, fingerprint, frozen, is_changed
from .hints import class_of, hints_of, is_sequence, is_validated, key_hints, kind_of, members_of
from .machine import Raised, Unreadable
from .runnables import ROOT, Inside, is_command
from .sharing import Sharing
from .statements import Spins
from .terms import ABSENT, Op, Path, Term, Vague, Var, applied, is_constant, is_many, set_to, variables


@dataclass(frozen=True)
class Stage:
    """The nodes that run side by side: each of `once`, and any number of runs of those in `some`.

    `inputs` has each node with what a `Send` gives it, or with None if it reads the state. `waiting` has the halves of
    joins, and the nodes that are deferred.
    """

    once: tuple[str, ...] = ()
    some: tuple[str, ...] = ()
    inputs: frozenset[tuple[str, Any]] = frozenset()
    waiting: frozenset[Any] = frozenset()

    @property
    def nodes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.once, *self.some)))


@dataclass(frozen=True)
class Outcome:
    """How a step ends. Its `kind` is one of these, and `detail` is what follows the colon.

    go: the next `Stage`. raise: the keys that it last tested. inside: a subgraph's `App`, whose input is the `state`.
    exit: where it sends its parent, with the `state` as the update. unread: the doubt, for then anything may follow.
    """

    kind: str
    detail: Any
    state: Term = ABSENT
    places: tuple[str, ...] = field(default=(), compare=False)


class Step(Sharing):
    def outcome(self, stage: Stage) -> Outcome:
        hints = key_hints(self.builder.schemas)
        self.old = {
            key: Sym(Var((key,)), not channel.is_available() and key != ROOT, dict if key == ROOT else hints.get(key))
            for key, channel in self.builder.channels.items()
        }
        self.new, self.stage = self._lasting(), stage
        self.loosen_shared()
        self.lend([self.app.config.get("callbacks")])
        self.places: list[str] = []
        self.overwritten: frozenset[str] = frozenset()
        self.next = replace(Stage(), waiting=stage.waiting)
        try:
            for n, name in enumerate(stage.once):
                self._task(name, stage, n)
            for n, _ in enumerate(self._repeats("some", at_least=not stage.once) if stage.some else ()):
                self._task(self.any_of(list(stage.some)), stage, ("some", min(n, 1)))
        except Raised as raised:
            kind, detail = [*raised.args, cast(Any, None)][:2]
            if kind is ParentCommand:
                self.note_removals(detail.fields["update"])
                return Outcome("exit", self._abroad(detail.fields["goto"]), frozen(detail.fields["update"]))
            asked = getattr(self.paths.found.get(self.paths.answers[:-1]), "test", None)
            keys = frozenset(variables(asked.term) if asked else ())
            ending = "raise" if isinstance(detail, str) else "lack" if kind is KeyError else "fail"
            return Outcome(ending, keys, places=(detail,))
        except Inside as inside:
            return Outcome("inside", inside.args[0], inside.args[1], (self.node_name,))
        except Spins as spins:
            return Outcome("unread", spins.args[0])
        except (Unreadable, AttributeError, TypeError, KeyError):
            logging.getLogger(__name__).debug(self.node_name, exc_info=True)
            return Outcome("unread", f"Moot cannot read {self.node_name or 'the start'}")
        self.app.changed.update(key for key, sym in self.old.items() if is_changed(sym))
        self.share(self.builder, self.new)
        for key, value in self.new.items():
            for real in self.reals_in(value):
                self.app.shared[key][id(real)] = real
                self.note_shared((key,))
        for real in (x for key in self.app.changed for x in self.app.shared[key].values()):
            self.changes(real, None, "a value outside the state is kept in it too, and changes there")
        return Outcome("go", self._settled(), frozen(Record(self.new)), tuple(dict.fromkeys(filter(None, self.places))))

    def _lasting(self) -> dict[str, Any]:
        channels = self.builder.channels
        return {key: ABSENT if isinstance(channels[key], EphemeralValue) else x for key, x in self.old.items()}

    def _repeats(self, mark: object, *, at_least: bool, held: Any = None) -> Iterator[None]:
        """Any number of rounds."""
        outer, entry = (self.depth, self.is_blurred), self.paths.answers
        if at_least:
            yield
        while True:
            self._join((mark, entry if held else None), held)
            if not self.choose():
                break
            self.depth, self.is_blurred = outer[0] + 1, self.is_blurred or bool(held)
            self.is_adding = True
            yield
        self.depth, self.is_blurred = outer

    def _join(self, mark: object, held: Any = None) -> None:
        if not self.paths.is_replaying:
            values = fingerprint([self.old, self.new, held], {})
            self.paths.pass_by((mark, self.next, self.is_blurred, self.overwritten, values))

    def _task(self, name: str, stage: Stage, mark: object) -> None:
        """A router sees its own node's writes, and no other's."""
        branches = self.builder.branches.get(name, {}).values()
        schema, output, seen = self.builder.state_schema, None, self._lasting() if branches else None
        if name != START:
            node, self.node_name, self.at = self.builder.nodes[name], name, name
            schema, self.returned_at = node.input_schema, ""
            self.state = partial(self._as, self.builder.state_schema, self.old)
            sent = self.any_of(sorted((x for to, x in stage.inputs if to == name), key=str) or [None])
            given = self._as(schema, self.old) if sent is None else self._received(sent)
            try:
                output = self.invoke(node.runnable, given)
            except Raised as raised:
                if raised.args[0] is not ParentCommand:
                    raise
                output = Record(raised.args[1].fields | {"graph": None}, Command)
            if node.cache_policy and (sent is not None or schema is not self.builder.state_schema):
                self.cached(output)
            self.written_at = self.returned_at or name
            self.places.append(self.written_at)
            self._obey(output, [self.new] if seen is None else [seen, self.new])
        for branch in branches:
            _name_numbers(seen or {}, ())
            state = self._as(branch.input_schema or schema, seen or {})
            if branch.input_schema is None and dict is kind_of(output) is kind_of(state):
                state = self.merge(self.copy(output), state)
            self.returned_at = ""
            hint = getattr(getattr(branch.path, "func", None), "__annotations__", {}).get("return")
            answer = self.invoke(branch.path, state)
            self.places.append(self.returned_at)
            is_several = isinstance(answer, Unknown) and any(x in str(hint).lower() for x in ("list", "sequence"))
            self._go(answer, branch.ends, is_several=is_several)
        for start, end in sorted(self.builder.edges):
            if start == name:
                self._go(end, None)
        halves = {(join, name) for join in self.builder.waiting_edges if name in join[0]}
        self.next = replace(self.next, waiting=self.next.waiting | halves)
        self._join(("task", mark))

    def _as(self, schema: Any, values: dict[str, Any]) -> Any:
        """The state as a function gets it. The recursion limit is no ending, so steps never run out."""
        if ROOT in self.builder.schemas[schema]:
            return values[ROOT]
        managed = {key: 10_000 if "Remaining" in x.__name__ else False for key, x in self.builder.managed.items()}
        record = Record({key: (values | managed)[key] for key in self.builder.schemas[schema]})
        return self.instance(schema, record, is_state=True) if class_of(schema) else record

    def _obey(self, output: Any, states: list[dict[str, Any]]) -> None:
        """What a node returned."""
        output = self.now(output)
        if is_command(output):
            if self.truth(output.fields["graph"]):
                raise Raised(ParentCommand, output)
            self._obey(output.fields["update"], states)
            self._go(output.fields["goto"], None)
        elif isinstance(output, Record) and output.kind is Send:
            self._go(output, None)
        elif isinstance(output, Bag) and ROOT not in self.old:
            for n, item in enumerate(output.items):
                is_spread = isinstance(item, Spread)
                for _ in self._repeats(n, at_least=False, held=[output, states]) if is_spread else [None]:
                    part = self.any_of(item.members) if is_spread else item
                    self._obey(self.merge(Record({}), Bag([part])) if isinstance(part, Bag) else part, states)
        elif output is not None:
            is_update = isinstance(output, Record | Unknown) or ROOT in self.old
            if not is_update or (self.is_unsure(output, "jump") and self.choose()):
                raise Spins(self._doubt_of(output))
            for state in states:
                self.write(self.builder, state, output)

    def write(self, builder: Any, state: dict[str, Any], update: Any, keys: Any = None) -> None:
        if isinstance(update, Unknown) and update.hint:
            update = Record({key: self.field(update, key) for key in hints_of(update.hint)})
        elif isinstance(update, Unknown):
            doubt = update.doubt or self.doubt(f"{self.returned_at}: Moot cannot tell which keys this update has")
            update = Unknown(doubt)
        hints = key_hints(filter(is_validated, builder.schemas))
        for key in [x for x in builder.channels if keys is None or x in keys]:
            channel, old = builder.channels[key], state[key]
            value = self.now(update if key == ROOT else self.field(update, key))
            value = ABSENT if value is None and key in getattr(update, "unset", ()) else value
            is_vague = isinstance(value, Sym) and isinstance(value.term, Vague)
            if isinstance(channel, LastValue | UntrackedValue | EphemeralValue):
                if is_vague or (isinstance(value, Sym) and value.term == getattr(old, "term", None)) or self.has(value):
                    state[key] = value
            elif is_vague or self.has(value):
                value = Unknown(value.term.doubt) if is_vague else value
                if not isinstance(channel, BinaryOperatorAggregate):
                    state[key] = Unknown(f"Moot does not follow the channel of {key}")
                elif is_vague and self.is_own(channel.operator):
                    state[key] = Unknown(value.doubt)
                elif key in self.overwritten or self.may_remove(value):
                    state[key] = self._overwrite(key, old, value)
                else:
                    state[key] = self._reduced(channel.operator, old, value) if self.has(old) else value
            if state[key] is not old:
                self.note_removals(state[key])
                state[key] = self.validated(state[key], hints.get(key), self.writing_place)

    def _overwrite(self, key: str, old: Any, value: Any) -> Any:
        """LangGraph ignores a step's later writes to the key, and keeps an Overwrite as it is if the key is absent."""
        self.overwritten |= {key}
        if kind_of(value) is Overwrite and self.has(old):
            return value.fields["value"]
        return Unknown(f"{self.writing_place}: Moot does not follow what this write leaves in {key}")

    def _reduced(self, reducer: Any, old: Any, value: Any) -> Any:
        """A reducer runs once for the router and once more for the state, so one that works in place counts twice."""
        outer = (self.is_blurred, self.stack)
        self.is_blurred, self.stack = self.is_blurred or self.is_adding, (*self.stack, reducer)
        try:
            result = self.now(self.call(self.lifted(reducer), [old, value]))
            is_in_place = result is self.now(old) and isinstance(result, Record | Bag)
            return self.copy(result, deep=True) if is_in_place else result
        finally:
            self.is_blurred, self.stack = outer

    def _go(self, target: Any, ends: dict[Any, str] | None, *, is_several: bool = False, sent: Any = None) -> None:
        """Where an edge, a router or a Command leads. `is_several` makes each node there run any number of times."""
        target = self.now(target)
        names = ends or {name: name for name in (*self.builder.nodes, END)}
        if is_sequence(target):
            for item in self.items(target):
                if not isinstance(item, Spread):
                    self._go(item, ends, is_several=is_several)
                elif self.holds(applied(bool, item.size)):
                    for member in item.members:
                        self._go(member, ends, is_several=True)
        elif isinstance(target, Record) and target.kind is Send:
            self._go(target.fields["node"], None, is_several=is_several, sent=self._payload(target.fields["arg"]))
        elif not is_constant(target) and self._may_be_anything(target):
            raise Spins(self._doubt_of(target))
        elif isinstance(target, Unknown | Sym) and (is_several or self._may_be_several(target)):
            for name in names.values():
                self._add(name, True, sent)
        else:
            self.at = self.returned_at or self.at
            key = next((key for key in names if self.compare(op.eq, target, key)), ABSENT)
            if key is ABSENT and ends:
                raise Raised(None)
            self._add(names.get(key, END), is_several, sent)

    def _may_be_anything(self, target: Any) -> bool:
        if isinstance(target, Sym):
            return self.holds(applied(is_many, frozen(target)))
        return not isinstance(target, Unknown) or (self.is_unsure(target, "jump") and bool(self.choose()))

    def _may_be_several(self, target: Sym | Unknown) -> bool:
        return isinstance(target, Unknown) and bool(target.doubt) and self.holds(Vague(target.doubt))

    def _doubt_of(self, value: Any) -> str:
        return getattr(value, "doubt", "") or f"{self.returned_at or self.node_name}: Moot cannot tell where this leads"

    def _payload(self, value: Any) -> Any:
        """Of what a Send gives, only a dict's constants are carried to the next step."""
        lost = Vague("Moot does not follow what a Send gives", gap=True)
        self.share(self.builder, self.new, value)
        for real in self.reals_in(value):
            self.changes(real, None, f"{self.returned_at}: {lost.doubt}")
        if not isinstance(value := self.now(value), Record) or value.rest or value.kind is not dict:
            return lost
        terms = {key: self.term(x) for key, x in value.fields.items()}
        return tuple(
            (key, x if is_constant(x) else Vague() if isinstance(x, Vague) and not (x.doubt or x.gap) else lost)
            for key, x in terms.items()
        )

    def _received(self, payload: Any) -> Any:
        """Several Sends may give one dict, so nothing is known of it if a node changes it."""
        if isinstance(payload, Vague):
            return Unknown(payload.doubt)
        fields = {key: Sym(x, True) if getattr(x, "gap", False) else self.thawed(x) for key, x in payload}
        return self.lifted(None, Send) or Record(fields, origin=Send)

    def _add(self, name: str, is_several: bool, sent: Any = None) -> None:
        """An edge to a node that is due already adds nothing, and each Send adds a run. Sends write last."""
        once, some, inputs = self.next.once, self.next.some, self.next.inputs
        if name == END or (sent is None and (name, None) in inputs and name in once):
            return
        if is_several or (name in once and self.is_adding) or once.count(name) > 8:
            some = tuple(sorted({*some, name}))
        else:
            edges = sum((x, None) in inputs for x in set(once))
            once = (*once, name) if sent is not None else (*sorted((*once[:edges], name)), *once[edges:])
        self.next = Stage(once, some, inputs | {(name, sent)}, self.next.waiting)

    def _settled(self) -> Stage:
        """A join lets its node run once all its halves have. A deferred node waits until nothing else is due."""
        waiting = set(self.next.waiting)
        for join in sorted(self.builder.waiting_edges):
            if (halves := {(join, start) for start in join[0]}) <= waiting:
                waiting -= halves
                self._add(join[1], False)
        once, some, inputs = self.next.once, self.next.some, self.next.inputs
        deferred = {name for name, sent in inputs if self.builder.nodes[name].defer and sent is None}
        once, some = (tuple(name for name in names if name not in deferred) for names in (once, some))
        waiting |= deferred
        if not once and not some:
            once = tuple(sorted(name for name in waiting if isinstance(name, str)))
            waiting -= set(once)
        return Stage(once, some, inputs, frozenset(waiting)) if once or some else Stage()

    def _abroad(self, goto: Any) -> tuple[tuple[Any, bool], ...]:
        """Each place in the parent that a Command names, or None where that is unknown, and whether it is by a Send."""
        goto = self.now(goto)
        if isinstance(goto, Bag):
            return tuple(x for item in members_of(goto.items) for x in self._abroad(item))
        is_sent = isinstance(goto, Record) and goto.kind is Send
        name = self.term(goto.fields["node"] if is_sent else goto)
        return ((name if is_constant(name) else None, is_sent),)


def _name_numbers(fields: dict[Any, Any], path: Path) -> None:
    for key, value in fields.items():
        if type(value) is int:
            fields[key] = Sym(Op(set_to, (value, Var((*path, key)))))
        elif isinstance(value, Record) and value.origin is None and len(path) < 2:
            _name_numbers(value.fields, (*path, key))
