"""The rules of a port, and their text as a team policy."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby

from clingo import Function, Number, Symbol, SymbolType

from moot.engine.audit.records import Loop
from moot.engine.logic.terms import atom, name_of, string

_WIDTH = 120
_KINDS = ("step", "parallel", "lost", "inside", "repeat")
_PICKS = """\
%! Way {W} is open, and leads to {Action}.
next_among(Action) :- way(W, Action).

%! Way {W} leads to the action that is picked.
picked(W) :- way(W, Action), next(Action).

%! The code at {Place} leads here.
reason(way(W, Place)) :- takes(W), port_way(W, _, Place)."""
_BY_PICK = """\
%! Way {W} is the first that leads to the pick.
takes(W) :- picked(W), W <= V : picked(V)."""
_BY_SIGNAL = """\
%! The last turn showed that it went by way {W}.
seen(W) :- picked(W), shows(W, Signal), signalled(Signal).

%! Way {W} is the first that was seen.
takes(W) :- seen(W), W <= V : seen(V).

%! No way was seen, and {W} is the first that leads to the pick.
takes(W) :- picked(W), not seen(_), W <= V : picked(V)."""
_STUCK = """\
%! No way is open, for the app raises here.
next(escalate) :- not next_among(_)."""


@dataclass
class Rule:
    """After one of the nodes `after`, or at the start if there are none, and `when` the variables have such values.

    `then` has the nodes that are due next. Each of its `effects` is adds(X, N) or sets(X, V).
    `kind` and `facts` are as `asp/queries/loops.lp` has them.
    """

    after: Sequence[str]
    actions: Sequence[Symbol]
    sentence: str
    when: Mapping[Symbol, Sequence[Symbol]] = field(default_factory=dict)
    effects: Mapping[Symbol, Symbol] = field(default_factory=dict)
    then: Sequence[str] = ()
    kind: str = "step"
    place: str = ""
    guess: str = ""
    facts: Sequence[tuple[str, Sequence[Symbol]]] = ()

    def clashes(self, other: Rule) -> bool:
        """Whether the pick alone cannot tell which of the two was taken."""
        return (
            self.after == other.after
            and not set(self.actions).isdisjoint(other.actions)
            and all(not set(values).isdisjoint(other.when.get(x, values)) for x, values in self.when.items())
            and (self.effects, self.kind) != (other.effects, other.kind)
        )


@dataclass
class Port:
    """The first of a variable's values is its start. `loops` are those within subgraphs."""

    team: Sequence[str]
    rules: list[Rule]
    trusted: Sequence[str]
    variables: Mapping[Symbol, Sequence[Symbol]] = field(default_factory=dict)
    signals: Iterable[tuple[str, Symbol]] = ()
    loops: Sequence[Loop] = ()

    def text(self, origin: str) -> str:
        order: dict[Sequence[str], int] = {(): -1, **{(node,): n for n, node in enumerate(self.team)}}
        rules = sorted(self.rules, key=lambda x: (order[tuple(x.after[:1])], _KINDS.index(x.kind), bool(x.guess)))
        shows = _signals(rules)
        signals = [*self.signals, *((node, signal) for n, signal in shows.items() for node in rules[n].after)]
        declarations = [f"policy_team({_pool(map(name_of, self.team))})."]
        declarations += [f"policy_signal({name_of(node)}, {signal})." for node, signal in dict.fromkeys(signals)]
        for x, values in self.variables.items():
            declarations += [f"policy_state({x}, {_values(values)}).", f"state_starts({x}, {values[0]})."]
        notes = [atom("port_trusts", string(text)) for text in self.trusted]
        for loop in self.loops:
            kind = "closed" if loop.closed else loop.kind
            notes.append(atom("port_loop", _names(loop.nodes), name_of(kind), string(loop.because)))
        for n, rule in enumerate(rules, 1):
            notes.append(atom("port_way", n, atom(rule.kind), string(rule.place)))
            notes += [atom(name, n, *rest) for name, rest in rule.facts]
            notes += [atom("port_leads", n, _names(rule.after), _names(rule.then))] * bool(rule.then)
            notes += [atom("port_guess", n, string(rule.guess))] * bool(rule.guess)
        parts = [
            _comment("%", f"A team policy, read from {origin}. A variable has the value that its key had before the"
                     " last turn, and for a list that is its length. Where several ways are open, the app picks."),
            "\n".join(declarations),
            *(_rule(n + 1, rule, shows.get(n)) for n, rule in enumerate(rules)),
            _PICKS,
            _BY_SIGNAL if shows else _BY_PICK,
            _STUCK,
            "\n".join(["% What the audit needs to speak of the app in its own words.", *(f"{x}." for x in notes)]),
        ]  # fmt: skip
        return "\n\n".join(parts) + "\n"


def speak(node: str) -> Symbol:
    return atom("speak", name_of(node))


def _names(nodes: Iterable[str]) -> Symbol:
    return Function("", [*map(name_of, nodes)])


def _signals(rules: list[Rule]) -> dict[int, Symbol]:
    """For each rule that clashes with another, a signal that says what it does where they differ."""
    differing: defaultdict[Sequence[str], set[Symbol]] = defaultdict(set)
    clashing = set()
    for (n, one), (m, other) in combinations(enumerate(rules), 2):
        if one.clashes(other):
            clashing |= {n, m}
            differing[one.after] |= {
                x for x in {*one.effects, *other.effects} if one.effects.get(x, x) != other.effects.get(x, x)
            }
    shows = {}
    for n in sorted(clashing):
        effects = [rules[n].effects.get(x, atom("keeps", x)) for x in sorted(differing[rules[n].after])]
        shows[n] = atom("did", *effects, *[atom(rules[n].kind)] * (rules[n].kind != "step" or not effects))
    return shows


def _rule(n: int, rule: Rule, signal: Symbol | None) -> str:
    body = [f"last_speaker({_pool(map(name_of, rule.after))})" if rule.after else "not last_speaker(_)"]
    body += [f"state({x}, {_values(values)})" for x, values in rule.when.items()]
    actions = _pool(rule.actions) if len(rule.actions) == 1 else f"({_pool(rule.actions)})"
    sentence = rule.sentence.replace("{", "(").replace("}", ")")
    lines = [_comment("%!", sentence), f"way({n}, {actions}) :- {', '.join(body)}."]
    for x, effect in rule.effects.items():
        value = effect.arguments[1]
        if effect.name == "sets":
            lines.append(f"state_becomes({x}, {value}) :- takes({n}).")
        else:
            sign = "-" if value.number < 0 else "+"
            lines.append(f"state_becomes({x}, N {sign} {abs(value.number)}) :- takes({n}), state({x}, N).")
    return "\n".join(lines + [f"shows({n}, {signal})."] * (signal is not None))


def _values(values: Sequence[Symbol]) -> str:
    def parts() -> Iterator[str]:
        numbers = sorted(x.number for x in values if x.type is SymbolType.Number)
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
            first, *rest = (number for _, number in run)
            yield f"{first}..{rest[-1]}" if rest else str(Number(first))
        yield from (str(x) for x in values if x.type is not SymbolType.Number)

    found = list(parts())
    return found[0] if len(found) == 1 else f"({_pool(found)})"


def _pool(terms: Iterable[object]) -> str:
    lines = [""]
    for term in map(str, terms):
        if lines[-1] and len(lines[-1]) + len(term) > _WIDTH * 2 // 3:
            lines.append("")
        lines[-1] += f"{term}; "
    return "\n    ".join(map(str.rstrip, lines)).removesuffix(";")


def _comment(mark: str, text: str) -> str:
    """The text comes from the user's code, so nothing in it may end the comment."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    return textwrap.fill(
        printable, _WIDTH, initial_indent=f"{mark} ", subsequent_indent=f"{mark} ", break_on_hyphens=False
    )
