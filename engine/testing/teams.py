"""A team policy played by a test's script. Runs in the worker."""

from __future__ import annotations

from dataclasses import dataclass

from clingo import SymbolType

from ..core.outline import defined_in
from ..core.program import Program
from ..core.scenario import Scenario
from ..core.terms import facts, signature, term
from ..panel.policy import Policy
from ..teams.router import Router
from .script import Script

_SHOWN = 8


@dataclass(frozen=True)
class TeamTurn:
    n: int
    action: str
    signals: tuple[str, ...]
    program: Program
    reason: None = None

    def __str__(self) -> str:
        name = self.action.removeprefix("speak(").removesuffix(")") if self.action.startswith("speak(") else self.action
        return f"{name} ({', '.join(self.signals)})" if self.signals else name


class TeamRun:
    """It steps as a `Discussion` does. With no `max_turns` setting, it stops when it comes round to where it was.

    That is an endless `loop`, from the turn of that number. It still goes on to any turn that is asked about.
    """

    def __init__(self, scenario: Scenario, policy: Policy) -> None:
        self.policy, self._router = policy, Router(policy)
        self.script = Script(scenario, self._router)
        self.turns: list[TeamTurn] = []
        self.loop: int | None = None
        self._seen: dict[tuple[object, ...], int] = {}
        settings = (setting for (setting,) in scenario.inputs.rows("setting", 1))
        self._most = min((s.arguments[0].number for s in settings if signature(s) == ("max_turns", 1)), default=None)
        asked = (row[0] for name in ("expect_at", "expect_not_at") for row in scenario.inputs.rows(name, 2))
        self._least = max((turn.number for turn in asked if turn.type is SymbolType.Number), default=0)
        self._note_place()

    @property
    def outcome(self) -> str | None:
        taken = len(self.turns)
        over = self.loop is not None and taken >= self._least if self._most is None else taken >= self._most
        return self._router.outcome or ("turn_limit" if over else None)

    @property
    def ended(self) -> bool:
        return self._router.outcome is not None

    def allowed(self) -> list[str]:
        return self._router.allowed()

    def admits(self, action: str) -> bool:
        """Whether the next turn can be that action, with the script's signals."""
        declared = self.script.declared.get(action, ())
        return action in self.allowed() and all(s in declared for s in self.script.signals(len(self.turns) + 1, action))

    def step(self, action: str | None = None) -> TeamTurn:
        """Take the script's next turn, or else the action that is given."""
        n, action = len(self.turns) + 1, action or self._picked()
        turn = TeamTurn(n, action, tuple(self.script.signals(n, action)), self._coming(action))
        self._router.take(action, turn.signals)
        self.turns.append(turn)
        self._note_place()
        return turn

    def program(self, turn: int | None = None) -> Program:
        """The program of a turn. At the end that is the last turn's, or the next one's if the run was cut short."""
        if turn is None and not self._router.outcome:
            return self._coming(self._picked())
        return self.turns[-1 if turn is None else turn - 1].program

    def __str__(self) -> str:
        steps = [str(turn) for turn in self.turns]
        shown = steps if len(steps) <= 2 * _SHOWN else [*steps[:_SHOWN], "...", *steps[-_SHOWN:]]
        again = f", and so on for ever from turn {self.loop}" if self.loop and not self._router.outcome else ""
        return (" → ".join(shown) or "no turns") + again

    @property
    def _latest(self) -> str | None:
        return self.turns[-1].action if self.turns else None

    def _picked(self) -> str:
        return self.script.pick(len(self.turns) + 1, self.allowed(), self._latest)

    def _coming(self, action: str) -> Program:
        """It has the whole situation, since a test may ask about a part that the policy does not read."""
        own = frozenset().union(*map(defined_in, self.policy.sources))
        situation = (fact for fact in map(term, self._router.situation()) if signature(fact) not in own)
        return Program((*self.policy.rules(term(action)), facts("<situation>", situation)))

    def _note_place(self) -> None:
        n = len(self.turns) + 1
        first = self._seen.setdefault((self.script.place(n), self._latest, *self._router.situation()), n)
        if first < n and self.loop is None and not self._router.outcome:
            self.loop = first
