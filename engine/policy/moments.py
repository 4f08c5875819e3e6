"""A recorded run as the facts of `asp/routing/monitor`, solved with a property. Runs in the worker."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from clingo import Control, MessageCode, Symbol, SymbolType
from clingo.ast import ASTType

from ..logic.errors import BadInput, Problem
from ..logic.library import bundled
from ..logic.sentences import describe, fill, listed
from ..logic.sources import statements
from ..logic.syntax.tree import outermost, walk
from ..logic.terms import Signature, atom, functor, name_of, plain, signature, string
from .declarations import Verbatim
from .language import AMONG, CALLS, LAST, PREVIOUS, REASON, SIGNALLED, STATE, TEAM_SITUATION
from .properties import WAITING, Property
from .record import Call, Said
from .signals import HANDOFF, READ_ALONE, TOOL, TOOL_FAILED, heard
from .unrolling import CALL_ARG, CALL_RESULT, Unrolled
from .values import Exact, branches, leaves, number_in

CALL_BY = ("call_by", 2)

_MOST_STRANGERS = 50


class Monitor:
    """A property, ready for any run. Make one with `monitor_of`."""

    def __init__(self, rules: Property) -> None:
        self.rules, self.unrolled = rules, Unrolled(rules.sources, rules.reads | rules.uses)
        self.reads_calls = not CALLS.isdisjoint(rules.reads)
        self.reads_turns = bool(rules.reads - CALLS or rules.uses or WAITING in rules.derives or not self.reads_calls)
        reads = rules.reads | {LAST for _ in rules.reads & {PREVIOUS}} | {STATE for _ in rules.uses}
        self.unwanted = tuple(f"{name}(" for name, _ in (TEAM_SITUATION | {AMONG, REASON, CALL_BY}) - reads)
        self.keys = {part[0]: self.unrolled.keys(part) for part in (CALL_ARG, CALL_RESULT) if part in rules.reads}
        if "a_value(" in self.unrolled.text:
            self.keys = dict.fromkeys((CALL_ARG[0], CALL_RESULT[0]))
        self._parts = [part for _, node in self.unrolled.nodes for part in walk(node)]
        self.terms = {part.symbol for part in self._parts if part.ast_type is ASTType.SymbolicTerm}
        self.named = {plain(term): term for term in sorted(self.terms)}
        self.callers, self.tools = self._names_in(CALL_BY), list(map(plain, self._names_in(("call_of", 2))))
        self.signals = {atom(kind[0], name) for kind in READ_ALONE for name in self._names_in(kind)}
        self.signals |= {term for term in self.terms if signature(term) in READ_ALONE}
        self.hears_failures = any(outermost(part) == TOOL_FAILED for part in self._parts)
        holders = (part for part in self._parts if outermost(part) in (SIGNALLED, TOOL, TOOL_FAILED, HANDOFF))
        self.is_open = any(x.ast_type is ASTType.Variable for part in holders for x in getattr(part, "arguments", ()))

    def _names_in(self, function: Signature) -> list[Symbol]:
        """What may be its last argument. A variable there may be any string of the rules, or for an agent any name."""
        names = set()
        for part in (part for part in self._parts if part.ast_type is ASTType.Function and outermost(part) == function):
            last, is_agent = part.arguments[-1], function in (CALL_BY, HANDOFF)
            others = (x for x in self.terms if x.type is SymbolType.String or (is_agent and functor(x)))
            names |= {last.symbol} if last.ast_type is ASTType.SymbolicTerm else set(others)
        return sorted(names)

    def sentence(self, instance: Symbol) -> str:
        """That of the rule of an instance, with its values. It is empty if the rule has none."""
        index, _, values = instance.arguments
        statement, names = self.unrolled.reports[index.number]
        return fill(statement.sentence, dict(zip(names, values.arguments, strict=True)), _Values())


monitor_of = lru_cache(maxsize=64)(Monitor)


class _Values(Verbatim):
    def __call__(self, thing: Symbol) -> str:
        return plain(thing.arguments[0] if thing.match("decimal", 1) and number_in(thing) is not None else thing)


class Moments:
    """The facts of a run. Only the moments from the call numbered `since` on are judged, if those before cannot matter.

    `places` has each moment's turn and call, and `reasons` why each guess or part is not known. `agents` are those
    whom a turn that names no speaker may be by.
    """

    def __init__(
        self,
        monitor: Monitor,
        trace: Sequence[Said],
        agents: Sequence[Symbol],
        team: Iterable[Symbol] = (),
        since: int = 1,
    ) -> None:
        self.monitor, self.reasons = monitor, dict[Symbol, str]()
        self.places: list[tuple[int, int]] = []
        self.calls = [call for said in trace for call in said.calls]
        self._named = monitor.named | {plain(name): name for name in team}
        self._fractions: list[Symbol] = []
        self._text = ["reads_calls."] * monitor.reads_calls
        signals, made = self._signals(trace) if monitor.reads_turns else {}, 0
        has_speakers = monitor.reads_turns or CALL_BY in monitor.rules.reads
        if since == 0 and not monitor.reads_turns:
            self._moment(1, 0, 0)
        for turn, said in enumerate(trace, 1):
            if has_speakers or said.unread:
                self._turn(turn, said, signals, agents)
            if monitor.reads_turns:
                self.state(f"opens({self._moment(turn, made, 0)},{turn})")
            for call in said.calls if monitor.reads_calls else ():
                made += 1
                self._call(made, call)
                self._text += [f"made_in({made},{turn})."] * has_speakers
                if monitor.reads_turns or made >= since:
                    self._moment(turn, made, made)
        if monitor.reads_turns:
            self.state(f"ends({self._moment(len(trace) + 1, made, 0)})")

    def state(self, *facts: object) -> None:
        """Facts that are written with numbers and printed symbols alone."""
        self._text += [f"{fact}." for fact in facts]

    def leave_open(self, guess: Symbol, why: str) -> None:
        self.reasons[guess] = why
        self.state(f"left_open({guess})")

    def grounded(self, rules: str, more: str, *options: str) -> Control:
        """The property with the monitor's `rules`, and `more` text."""
        heard: list[str] = []

        def hear(code: MessageCode, message: str) -> None:
            heard.extend([message] if code in (MessageCode.RuntimeError, MessageCode.OperationUndefined) else [])

        control = Control(["--warn=no-atom-undefined", "--warn=no-global-variable", *options], logger=hear)
        self.exact = Exact(self._fractions)
        texts = (
            _library(rules, self.monitor.reads_turns, self.monitor.unwanted),
            self.monitor.unrolled.text if self._fractions else self.monitor.unrolled.whole_text,
            more,
            *self._text,
        )
        try:
            control.add("\n".join(texts))
            control.ground([("base", [])], context=self.exact)
        except RuntimeError as error:
            heard.append(str(error))
        if heard:
            cause = " ".join(heard[0].split(": ", 2)[-1].split())
            raise BadInput(Problem(self.monitor.rules.sources[0].name, 0, f"cannot be judged on this run: {cause}"))
        return control

    def explained(self, part: Symbol) -> str:
        """Why a guess, a variable, a part of a call or a line of the rules is in doubt."""
        if part in self.reasons:
            return self.reasons[part]
        if cause := describe(atom("violation", part), bundled("teams/state.lp"), Verbatim()):
            return cause.rstrip(".")
        if part.name == "nested":
            key, whole = part.arguments
            return f"call {whole.arguments[0]} has a list or an object at {key}, where the rules read one value"
        n = part.arguments[0].number
        if part.name == "line":
            values = (x for x in part.arguments[1:] if not re.fullmatch(r'"(\W+|neg|abs)"', str(x)))
            met = listed(str(x) if number_in(x) is None else _Values()(x) for x in values)
            return f"the rule in line {n} cannot reckon exactly with {met or 'the terms of its sum'}"
        what = "the arguments" if part.name == CALL_ARG[0] else "the result"
        return (
            f"{what} of call {n}, of {self.calls[n - 1].name}, {'are' if what[-1] == 's' else 'is'} not known as data"
        )

    def _moment(self, turn: int, calls: int, call: int) -> int:
        self.places.append((turn, call))
        moment = len(self.places)
        self._text.append(f"moment({moment}).in_turn({moment},{turn}).")
        self._text += [f"calls_by({moment},{calls})."] * self.monitor.reads_calls
        return moment

    def _name(self, name: str) -> Symbol:
        if name not in self._named:
            self._named[name] = name_of(name)
        return self._named[name]

    def _signals(self, trace: Sequence[Said]) -> dict[tuple[str, str], Symbol]:
        """Those that the rules can tell apart. If they take any tool, it may be one of the run or a stranger to it."""
        found = []
        if self.monitor.is_open:
            most = max((abs(term.number) for term in self.monitor.terms if term.type is SymbolType.Number), default=0)
            strangers = ["?" * n for n in range(1, min(most, _MOST_STRANGERS) + 3)]
            tools = {*strangers, *(call.name for call in self.calls)}
            agents = {*strangers, *(name for said in trace for name in (said.speaker, *said.handoffs))}
            found += [atom(kind[0], string(tool)) for kind in (TOOL, TOOL_FAILED) for tool in sorted(tools)]
            found += [atom(HANDOFF[0], self._name(agent)) for agent in sorted(agents)]
        spelt = {(signal.name, plain(signal.arguments[0])) for signal in self.monitor.signals}
        found = [signal for signal in found if (signal.name, plain(signal.arguments[0])) not in spelt]
        return {(signal.name, str(signal.arguments[0])): signal for signal in (*found, *sorted(self.monitor.signals))}

    def _turn(self, turn: int, said: Said, signals: dict[tuple[str, str], Symbol], agents: Sequence[Symbol]) -> None:
        self.state(f"speaker({turn},{_printed(self._name(said.speaker))})")
        for agent in agents if said.unnamed else ():
            why = "a message does not say which agent it is by; name that with --assistant"
            self.leave_open(atom("speaker", turn, agent), why)
        hiding = (x for x in said.unread if x.hides != "words")
        for part in (x for x in hiding if x.text is None or any(map(x.may_name, self.monitor.tools))):
            self.reasons[unread := atom("unread", len(self.reasons))] = part.what
            self.state(f"unread({turn},{unread})", *[f"may_hide_turns({unread})"] * (part.hides == "turns"))
        sure, maybe = heard(said, signals.values())
        self.state(*(f"shows({turn},{signal})" for signal in (*sure, *(said.signals or ()))))
        for signal, why in maybe.items():
            self.leave_open(atom("signal", turn, signal), why)
        for call in (call for call in said.calls if call.failed is not False and signals):
            for name in dict.fromkeys((_quoted(call.name), str(name_of(call.name)))):
                if (TOOL[0], name) in signals or (TOOL_FAILED[0], name) in signals:
                    self.state(f"tries({turn},tool({name}),tool_failed({name}))")
                    if not self.monitor.hears_failures:
                        self.leave_open(atom("attempts"), "")

    def _call(self, n: int, call: Call) -> None:
        self._text.append(f"of_call({n},call_of({n},{_quoted(call.name)})).")
        if call.failed:
            self.state(f"of_call({n},call_failed({n}))")
        elif call.failed is None and ("call_failed", 1) in self.monitor.rules.reads:
            self.leave_open(atom("failed", n), f"it is not known whether call {n}, of {call.name}, failed")
        for name, keys in self.monitor.keys.items():
            facts, fractions = _facts(name, n, call.arguments if name == CALL_ARG[0] else call.result, keys)
            self._text.append(facts)
            self._fractions += fractions


_printed = lru_cache(maxsize=1024)(str)


@lru_cache(maxsize=1024)
def _quoted(name: str) -> str:
    return str(string(name))


@lru_cache(maxsize=4096)
def _facts(name: str, n: int, text: str | None, keys: frozenset[str] | None) -> tuple[str, list[Symbol]]:
    """The facts of a call's arguments or result, and the fractions among their values."""
    found = None if text is None else leaves(text, keys) if text else ()
    if found is None:
        return f"of_call({n},unknown({name}({n}))).", []
    facts = "".join(f"of_call({n},{name}({n},{path},{value}))." for path, value in found)
    if text and (keys is None or "\\" in text or any(key in text for key in keys)):
        facts += "".join(f"of_call({n},nested({name}({n}),{path}))." for path in branches(text, keys))
    return facts, [value for _, value in found if value.match("decimal", 1)]


@cache
def _library(rules: str, reads_turns: bool, unwanted: tuple[str, ...]) -> str:
    """The rules of a situation's parts that the property does not read are left out, for speed."""
    sources = [
        source for file in ("readings", rules, *["turns"] * reads_turns) for source in bundled(f"monitor/{file}.lp")
    ]
    steps = Unrolled((*bundled("teams/turn.lp"), *bundled("teams/state.lp")), None).text if reads_turns else ""
    lines = [*steps.split("\n"), *(statement.text for source in sources for statement in statements(source))]
    return "\n".join(line for line in lines if not any(name in line.partition(":-")[0] for name in unwanted))
