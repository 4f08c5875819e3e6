"""What a panel's discussion and a team's run have in common. Commands, tests and stores need no more than this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fnmatch import fnmatch
from threading import RLock
from weakref import WeakKeyDictionary

from clingo import Symbol

from ..logic.errors import BadInput
from ..logic.program import Program
from ..logic.solver import AnswerSet
from ..logic.sources import LOG, Source
from ..policy.policy import Policy, Route
from ..scenario.scenario import Scenario
from .records import Recorder, Result, Speech, Turn
from .settings import Settings

Moves = Speech | Sequence[Symbol | str]

# Kept apart from the runs, since a lock cannot be copied.
_LOCKS: WeakKeyDictionary[Run, RLock] = WeakKeyDictionary()


class Run(ABC):
    """A scenario, a policy and a log that grows by a turn at each `step`. Threads that share one take turns.

    `library` and `queries` are the rules that it runs under. A team needs neither.
    """

    max_turns: int
    library: tuple[Source, ...] = ()
    queries: tuple[Source, ...] = ()

    def __init__(self, scenario: Scenario, settings: Settings, id: str | None, recorder: Recorder | None) -> None:
        self.scenario, self.settings, self.id = scenario, settings, id
        self.policy: Policy = settings.policy_for(scenario)
        self.turns: tuple[Turn, ...] = ()
        self._recorder, self._begun = recorder, False
        self._result: Result | None = None
        self._is_weighed = False

    @property
    @abstractmethod
    def outcome(self) -> str | None:
        """`concluded`, `escalated` or `turn_limit`, or None while it goes on."""

    @abstractmethod
    def situation(self) -> AnswerSet:
        """The atoms that the policy may read now."""

    @abstractmethod
    def route(self) -> Route:
        """What the policy would do now."""

    @abstractmethod
    def step(self) -> Turn | None:
        """Take the next turn, or give None if the run has ended."""

    @abstractmethod
    def take(self, action: Route | Symbol | str, moves: Moves | None = None, *, because: str = "") -> Turn:
        """Take a turn that was routed elsewhere, such as `speak(analyst)`. With no `moves`, they are derived."""

    @abstractmethod
    def program(self, turn: int | None = None) -> Program:
        """The whole program, policy included, of a turn that has been taken, or of the run as it stands."""

    @abstractmethod
    def arguments(self) -> dict[str, int | bool | str]:
        """What a store must keep, apart from files and the turn limit, for another run to behave as this one does."""

    @abstractmethod
    def _conclusion(self, *, firmness: bool) -> Result: ...

    @property
    def rules(self) -> tuple[Source, ...]:
        """The user's own files of rules, which travel in the library."""
        return tuple(source for source in self.library if source.kind == "rules")

    def recap(self) -> str:
        """The turns in a line, where they fit one."""
        return ""

    def query(self, pattern: str) -> tuple[Source, ...]:
        """The query files, such as `queries/firmness.lp`, that go with this run's library."""
        return tuple(source for source in self.queries if fnmatch(source.name, f"*/{pattern}"))

    def record(self, turns: Sequence[Turn]) -> Program:
        """The library, the scenario and the log of these turns, with nobody at rest and nobody speaking."""
        entries = Source(LOG, "".join(f"{fact}.\n" for turn in turns for fact in turn.log), "facts")
        return Program((*self.library, *self.scenario.sources, self.scenario.needs, entries))

    def examined(self, turns: Sequence[Turn]) -> Program:
        """The record of these turns, with what the test of doubt finds there."""
        return self.record(turns)

    def turn(self, n: int) -> Turn:
        if taken := next((turn for turn in self.turns if turn.n == n), None):
            return taken
        raise BadInput(f"there is no turn {n}: the discussion took {self.span}")

    @property
    def span(self) -> str:
        return f"turns {self.turns[0].n} to {self.turns[-1].n}" if self.turns else "no turns"

    def run_to(self, turn: int | None) -> None:
        """Step until that turn has been taken, or the run has ended."""
        while (turn is None or self._next_n <= turn) and self.step():
            pass

    def run(self) -> Result:
        """Step to the end."""
        self.run_to(None)
        return self.result()

    def result(self, *, firmness: bool = True) -> Result:
        """The decision and the metrics as they stand. Before the end, the outcome is `unfinished`.

        How firm the decision is can take as long to work out as the whole run, and is left out without `firmness`.
        """
        with self._lock:
            is_new = self._result is None or self._result.turns is not self.turns
            if self._result is None or is_new or (firmness and not self._is_weighed):
                self._begin()
                result = self._conclusion(firmness=firmness)
                if self._recorder and self.outcome and is_new:
                    self._recorder.finish(self, result)
                self._result, self._is_weighed = result, firmness
            return self._result

    @property
    def _lock(self) -> RLock:
        return _LOCKS.setdefault(self, RLock())

    @property
    def _next_n(self) -> int:
        return len(self.scenario.inputs.of("routed", 2)) + len(self.turns) + 1

    def _begin(self) -> None:
        if self._recorder and not self._begun:
            self._recorder.begin(self)
        self._begun = True

    def _keep(self, turn: Turn) -> Turn:
        """A turn counts as taken only once it is stored."""
        self._begin()
        if self._recorder:
            self._recorder.append(self, turn)
        self.turns += (turn,)
        return turn
