"""What happens in a team's run that its policy does not decide: the signals of each turn, and the picks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clingo import Symbol, SymbolType

from ..logic.errors import did_you_mean, refuse
from ..logic.terms import atom, signature
from ..policy.router import Router
from ..scenario.checks import problem_at
from ..scenario.scenario import Scenario

ANY = atom("_any")
SCRIPTED = _SIGNAL, _PICK, REPEAT = ("signal", 1), ("pick", 1), ("repeat", 2)


class Script:
    """A scenario's `given/2` facts, and its `given(repeat(From, To))`. One that the team cannot play is bad input.

    A step is a turn's number, a member (or `speak(Member)`) for each of its turns, or `_any` for every turn.
    """

    def __init__(self, scenario: Scenario, router: Router) -> None:
        self.declared = {action: router.signals(member) for member, action in router.team.items()}
        self.steps = scenario.inputs.of("given", 2)
        repeats = [fact for fact in scenario.inputs.of("given", 1) if signature(fact.arguments[0]) == REPEAT]
        faults = self._faults(repeats, scenario.inputs.of("expect_departure", 2))
        refuse(problem_at(fact, scenario.sources, cause) for fact, cause in faults)
        self._loop = [bound.number for fact in repeats for bound in fact.arguments[0].arguments]
        self._length = max((step.number for step, _ in self._stated(None) if step.type is SymbolType.Number), default=0)

    def step(self, turn: int) -> int:
        """Which numbered step the turn plays. In a loop that is an earlier one."""
        if self._loop and turn > self._loop[1]:
            first, last = self._loop
            return first + (turn - first) % (last - first + 1)
        return turn

    def place(self, turn: int) -> int:
        """A number that two turns share only if the script goes on alike from both."""
        return self.step(turn) if self._loop else min(turn, self._length + 1)

    def pick(self, turn: int, allowed: Sequence[str], last: str | None = None) -> str:
        """The action of a turn: the one given for it, else for after the `last` action or any turn, else the least."""
        picks = [(step, str(action)) for step, action in self._stated(_PICK)]
        numbered = [
            action for step, action in picks if step.type is SymbolType.Number and step.number == self.step(turn)
        ]
        standing = [
            action for who in (last, None) for step, action in picks if _is_for(step, who) and action in allowed
        ]
        return (*numbered, *standing, *allowed)[0]

    def signals(self, turn: int, action: str) -> list[str]:
        """The signals of a turn. One that is given for every turn goes only with those who may carry it."""
        return [
            str(signal)
            for step, signal in self._stated(_SIGNAL)
            if (step.type is SymbolType.Number and step.number == self.step(turn))
            or _is_for(step, action)
            or (step == ANY and str(signal) in self.declared.get(action, ()))
        ]

    def _stated(self, kind: tuple[str, int] | None) -> list[tuple[Symbol, Symbol]]:
        rows = (fact.arguments for fact in self.steps)
        return [(step, what.arguments[0]) for step, what in rows if kind in (None, signature(what))]

    def _faults(self, repeats: list[Symbol], departures: list[Symbol]) -> Iterator[tuple[Symbol, str]]:
        for fact in repeats:
            first, last = fact.arguments[0].arguments
            if len(repeats) > 1 or not _is_turn(first) or not _is_turn(last) or first > last:
                yield fact, "a script may have one repeat(From, To), of two turns' numbers in order"
        yield from (
            (fact, "a team's turns are numbered from 1") for fact in departures if not _is_turn(fact.arguments[0])
        )
        picked = set()
        for fact in self.steps:
            step, what = fact.arguments
            if cause := self._misfit(step, what):
                yield fact, cause
            elif signature(what) == _PICK and step.type is SymbolType.Number:
                if step in picked:
                    yield fact, f"turn {step} has another pick"
                picked.add(step)

    def _misfit(self, step: Symbol, what: Symbol) -> str:
        if signature(what) not in (_SIGNAL, _PICK):
            return "a step of a team's run is given a signal(S) or a pick(Action)"
        numbered = step.type is SymbolType.Number
        speakers = [action for action in self.declared if numbered or step == ANY or _is_for(step, action)]
        if (numbered and step.number < 1) or not speakers:
            return "a step is a turn's number from 1 up, a member of the team, or _any"
        stated = str(what.arguments[0])
        if signature(what) == _PICK:
            actions = [*self.declared, "conclude", "escalate"]
            return "" if stated in actions else f"{stated} is not an action of the team{did_you_mean(stated, actions)}"
        known = [signal for action in speakers for signal in self.declared[action]]
        return "" if stated in known else f"no policy_signal/2 declares {stated} for it{did_you_mean(stated, known)}"


def _is_turn(step: Symbol) -> bool:
    return step.type is SymbolType.Number and step.number > 0


def _is_for(step: Symbol, action: str | None) -> bool:
    """Whether the step stands for every turn that is given to the action. `_any` stands for no action in particular."""
    if action is None or step == ANY:
        return action is None and step == ANY
    return step.type is not SymbolType.Number and action in (str(step), str(atom("speak", step)))
