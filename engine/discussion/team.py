"""A team's run, which is printed, stored, replayed and explained as a panel's is."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from clingo import Symbol

from ..logic.errors import BadInput
from ..logic.outline import defined_in
from ..logic.program import Program
from ..logic.sentences import listed
from ..logic.solver import AnswerSet
from ..logic.sources import Source
from ..logic.terms import atom, facts, functor, plain, signature, string, term
from ..logic.worker import isolated
from ..policy.policy import Policy, Route
from ..policy.router import Router
from ..policy.stepping import symbol
from ..policy.wording import run_text, turn_text
from ..scenario.scenario import Scenario, checked
from .records import Decision, Recorder, Result, Seat, Speech, Turn, Voice
from .run import Moves, Run
from .script import Script
from .settings import Settings, stated

BACKSTOP = 1000
IN_DOUBT = atom("turn_in_doubt")
"""The reason of a live run that escalates, whatever its policy says, since a turn's signals are not known."""

_ENDS = {"conclude": "The run concludes.", "escalate": "The run is handed to a person."}


def script_for(policy: Policy, sources: Iterable[Source] = ()) -> Scenario:
    """The scenario of a team's run, which bears the policy's name and has at most a script."""
    topic = atom("topic", string(f"A team routed by {policy.name}"))
    sources = tuple(sources)
    titled = any("topic" in source.text for source in sources)
    return checked((Source(f"<{Path(policy.name).stem}>", "" if titled else f"{topic}."), *sources))


class TeamRun(Run):
    """The scenario is a script of signals and picks, unless the run is `live`. A turn's `moves` are its signals.

    With no `max_turns`, a scripted run stops as soon as it is certain to go on for ever. It needs no voice.
    """

    def __init__(
        self,
        scenario: Scenario,
        *,
        settings: Settings,
        recorder: Recorder | None = None,
        id: str | None = None,
        turns: Sequence[Turn] = (),
        live: bool = False,
        seats: Mapping[str, Seat] | None = None,
        voice: Voice | None = None,
    ) -> None:
        super().__init__(scenario, settings, id, recorder)
        policy = self.policy
        if seats:
            raise policy.fault("a team's members run elsewhere, so none takes a seat")
        if scenario.has_panel:
            raise policy.fault("a team policy routes no panel; play it alone, or with a script of given/2 facts")
        self.max_turns = settings.limit_for(scenario, BACKSTOP)
        self._live, self._stops_at_loops = live, not (live or settings.max_turns or stated(scenario, "max_turns"))
        self._router = Router(policy)
        self._script = Script(scenario, self._router)
        self._seen: dict[tuple[object, ...], int] = {}
        self._loop: int | None = None
        self._note_place()
        for turn in turns:
            self._router = self._after(str(turn.route.action), turn.moves, turn.reason)
            self.turns += (turn,)
            self._note_place()

    def arguments(self) -> dict[str, int | bool | str]:
        return {"live": self._live}

    @property
    def outcome(self) -> str | None:
        is_over = len(self.turns) >= self.max_turns or (self._stops_at_loops and self._loop is not None)
        return self._router.outcome or ("turn_limit" if is_over and not self._live else None)

    def situation(self) -> AnswerSet:
        return AnswerSet(tuple(map(symbol, self._router.situation())))

    def route(self) -> Route:
        last = str(self.turns[-1].route.action) if self.turns else None
        return self._router.route(self._script.pick(len(self.turns) + 1, self._router.allowed(), last))

    def step(self) -> Turn | None:
        if self._live and not self.outcome:
            raise BadInput("this team runs elsewhere, so only its own framework can take its next turn")
        return None if self.outcome else self._taken(self.route(), None)

    def take(self, action: Route | Symbol | str, moves: Moves | None = None, *, because: str = "") -> Turn:
        """Take an action that the policy allows. With no `moves`, the script gives the signals."""
        speech = moves if moves is None or isinstance(moves, Speech) else Speech(moves)
        if isinstance(action, Route) and self._live and action.reason == IN_DOUBT:
            return self._taken(action, speech)
        meant = action.action if isinstance(action, Route) else action
        return self._taken(self._router.route(meant), speech)

    def _conclusion(self, *, firmness: bool) -> Result:
        empty: dict[str, Any] = {name: [] for name in Decision.__dataclass_fields__}
        empty |= {"summary": self.recap(), "firmness": None, "cost_unit": "", "names": {}}
        outcome, atoms = self.outcome or "unfinished", tuple(self._router.situation())
        metrics: dict[str, float | None] = {"turns": self._router.turns}
        return Result(self.id or self.scenario.name, outcome, self.turns, Decision(**empty), metrics, atoms)

    def program(self, turn: int | None = None) -> Program:
        """The policy in the situation of a turn. By default that is the coming one, or the one that ended the run."""
        if turn is None and not self._router.outcome:
            return _in_situation(self.policy, self.situation().atoms, None)
        taken = self.turns[-1] if turn is None else self.turn(turn)
        return _in_situation(self.policy, tuple(map(symbol, taken.situation)), taken.route.action)

    def _taken(self, route: Route, speech: Speech | None) -> Turn:
        n, action = len(self.turns) + 1, str(route.action)
        given = self._script.signals(n, action) if speech is None else speech.moves
        signals = tuple(dict.fromkeys(str(term(s) if isinstance(s, str) else s) for s in given))
        router = self._after(action, signals, route.reason)
        speaker = route.action.arguments[0] if functor(route.action) == "speak" else None
        plainly = _ENDS.get(action) or (f"Signals {listed(signals)}." if signals else "No signal.")
        turn = Turn(
            n=n,
            action=functor(route.action),
            speaker=None if speaker is None else plain(speaker),
            moves=signals,
            predictions=(),
            text=(speech and speech.text) or plainly,
            because=route.because,
            reason=None if route.reason is None else str(route.reason),
            situation=tuple(self._router.situation()),
            log=(f"routed({n},{action})", *(f"logged({n},{speaker},{signal})" for signal in signals)),
            outside=speech is not None,
            imposed=speech is not None,
            notes=dict(speech.notes) if speech else {},
        )
        self._keep(turn)
        self._router = router
        self._note_place()
        return turn

    def _after(self, action: str, signals: Iterable[str], reason: object) -> Router:
        if self._live and action == "escalate" and str(reason) == str(IN_DOUBT):
            return Router(self.policy, saved=self._router.save() | {"ending": action})
        router = Router(self.policy, saved=self._router.save())
        router.take(action, signals)
        return router

    def _note_place(self) -> None:
        n = len(self.turns) + 1
        first = self._seen.setdefault((self._script.place(n), *self._router.situation()), n)
        if first < n and self._loop is None and not self._router.outcome and not self._live:
            self._loop = first

    def recap(self) -> str:
        taken, count = [turn_text(str(turn.route.action), turn.moves) for turn in self.turns], self._router.turns
        turns = f"{count} turn{'s' * (count != 1)}"
        if self._router.outcome:
            return f"The team {self._router.outcome} after {turns}: {run_text(taken)}"
        if self._stops_at_loops and self._loop:
            return f"With these signals and picks the run never ends: {run_text(taken, self._loop)}"
        return f"The run {'met the turn limit' if self.outcome else 'is unfinished'} after {turns}: {run_text(taken)}"


@isolated
def _in_situation(policy: Policy, situation: tuple[Symbol, ...], pick: Symbol | None) -> Program:
    """It has the whole situation, since a question may be about a part that the policy does not read."""
    own = frozenset().union(*map(defined_in, policy.sources))
    return Program((*policy.rules(pick), facts("<situation>", (x for x in situation if signature(x) not in own))))


def live_run(
    policy: Policy, turns: Iterable[Mapping[str, Any]] = (), *, recorder: Recorder | None = None, id: str | None = None
) -> TeamRun:
    """A run that was held elsewhere, from each turn's `action`, `signals` and `text`. The recorder keeps it."""
    run = TeamRun(script_for(policy), settings=Settings(policy), recorder=recorder, id=id, live=True)
    for turn in turns:
        action = Route(atom("escalate"), IN_DOUBT, turn["because"]) if turn.get("in_doubt") else turn["action"]
        run.take(action, Speech(turn.get("signals", ()), turn.get("text") or ""))
    run.result()
    return run
