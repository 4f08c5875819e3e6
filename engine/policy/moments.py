"""A recorded run as the facts of `asp/routing/monitor`, solved with a property. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from clingo import Control, Function, MessageCode, Number, Symbol, SymbolType
from clingo.ast import ASTType

from ..logic.errors import BadInput, Problem
from ..logic.library import bundled
from ..logic.sentences import describe, fill
from ..logic.sources import statements
from ..logic.syntax.tree import outermost, walk
from ..logic.terms import atom, name_of, plain, signature, string
from .declarations import Verbatim
from .language import AMONG, CALLS, LAST, PREVIOUS, REASON, STATE, TEAM_SITUATION
from .properties import WAITING, Property
from .record import Call, Said
from .signals import HANDOFF, READ_ALONE, TOOL, TOOL_FAILED, heard
from .unrolling import CALL_ARG, CALL_RESULT, Unrolled
from .values import Exact, leaves, number_in

_MOST_STRANGERS = 50


class Monitor:
    """A property, ready for any run. Make one with `monitor_of`."""

    def __init__(self, rules: Property) -> None:
        self.rules, self.unrolled = rules, Unrolled(rules.sources, rules.reads | rules.uses)
        self.reads_calls = not CALLS.isdisjoint(rules.reads)
        self.reads_turns = bool(rules.reads - CALLS or rules.uses or WAITING in rules.derives or not self.reads_calls)
        reads = rules.reads | {LAST for _ in rules.reads & {PREVIOUS}} | {STATE for _ in rules.uses}
        self.unwanted = tuple(f"{name}(" for name, _ in (TEAM_SITUATION | {AMONG, REASON, ("call_by", 2)}) - reads)
        self.keys = {part: self.unrolled.keys(part) for part in (CALL_ARG, CALL_RESULT) if part in rules.reads}
        self.keys = dict.fromkeys((CALL_ARG, CALL_RESULT)) if "a_value(" in self.unrolled.text else self.keys
        parts = [part for _, node in self.unrolled.nodes for part in walk(node)]
        self.terms = {part.symbol for part in parts if part.ast_type is ASTType.SymbolicTerm}
        self.named = {plain(term): term for term in sorted(self.terms)}
        self.signals = {signal for signal in self.terms if signature(signal) in READ_ALONE}
        for part in parts:
            if part.ast_type is ASTType.Function and (part.name, len(part.arguments)) in READ_ALONE:
                (name,) = part.arguments
                strings = (term for term in self.terms if term.type is SymbolType.String)
                names = [name.symbol] if name.ast_type is ASTType.SymbolicTerm else [*strings, string("?")]
                self.signals |= {atom(part.name, name) for name in names}
        callers = (part.arguments[1] for part in parts if outermost(part) == ("call_by", 2))
        spelt = [[x.symbol] if x.ast_type is ASTType.SymbolicTerm else self.terms for x in callers]
        self.callers = sorted({name for names in spelt for name in names if name.type is not SymbolType.Number})
        tools = (part.arguments[1] for part in parts if outermost(part) == ("call_of", 2))
        self.tools = {plain(tool.symbol) for tool in tools if tool.ast_type is ASTType.SymbolicTerm}
        variables = {str(part) for part in parts if part.ast_type is ASTType.Variable}
        self.is_open = any(
            part.name in ("signalled", "tool", "tool_failed", "handoff") and str(part.arguments[0]) in variables
            for part in parts
            if part.ast_type is ASTType.Function and part.arguments
        )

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
        self._values: list[Symbol] = []
        self._text = ["reads_calls."] * monitor.reads_calls
        self._symbols: list[Symbol] = []
        signals, made = self._signals(trace) if monitor.reads_turns else {}, 0
        if since == 0 and not monitor.reads_turns:
            self._moment(1, 0, 0)
        for turn, said in enumerate(trace, 1):
            self._turn(turn, said, signals, agents)
            if monitor.reads_turns:
                self.state(f"opens({self._moment(turn, made, 0)},{turn})")
            for call in said.calls if monitor.reads_calls else ():
                made += 1
                self._call(made, turn, call)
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
        self.exact = Exact(self._values)
        with control.backend() as backend:
            for fact in self._symbols:
                backend.add_rule([backend.add_atom(fact)])
        texts = (
            _library(rules, self.monitor.reads_turns, self.monitor.unwanted),
            self.monitor.unrolled.text,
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
        n = part.arguments[0].number
        if part.name == "line":
            return f"the rule in line {n} meets a value that is no number, or one that it cannot work with exactly"
        what = "the arguments" if part.name == CALL_ARG[0] else "the result"
        return f"{what} of call {n}, of {self.calls[n - 1].name}, {'are' if what[-1] == 's' else 'is'} not known"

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
        if not (self.monitor.reads_turns or said.calls or said.unread):
            return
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
                    if not any(signal.name == TOOL_FAILED[0] for signal in self.monitor.signals):
                        self.leave_open(atom("attempts"), "")

    def _call(self, n: int, turn: int, call: Call) -> None:
        self.state(f"made_in({n},{turn})", f"of_call({n},call_of({n},{_quoted(call.name)}))")
        if call.failed:
            self.state(f"of_call({n},call_failed({n}))")
        elif call.failed is None and ("call_failed", 1) in self.monitor.rules.reads:
            self.leave_open(atom("failed", n), f"it is not known whether call {n}, of {call.name}, failed")
        for (name, _), keys in self.monitor.keys.items():
            text = call.arguments if name == CALL_ARG[0] else call.result
            if text is None or (found := _facts(name, n, text, keys)) is None:
                self.state(f"of_call({n},unknown({name}({n})))")
            else:
                self._symbols += found[0]
                self._values += found[1]


_printed = lru_cache(maxsize=1024)(str)


@lru_cache(maxsize=1024)
def _quoted(name: str) -> str:
    return str(string(name))


@lru_cache(maxsize=4096)
def _facts(name: str, n: int, text: str, keys: frozenset[str] | None) -> tuple[list[Symbol], list[Symbol]] | None:
    """The facts of a call's arguments or result, and the fractions among their values."""
    found, call = leaves(text, keys) if text else (), Number(n)
    if found is None:
        return None
    facts = [Function("of_call", [call, Function(name, [call, path, value])]) for path, value in found]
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
