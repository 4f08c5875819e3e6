"""A team's run as a discussion, so that it is printed, stored, replayed and explained as a panel's is."""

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
from .discussion import Discussion
from .records import Decision, Recorder, Result, Seat, Speech, Turn, Voice
from .script import Script

BACKSTOP = 1000
_ENDS = {"conclude": "The run concludes.", "escalate": "The run is handed to a person."}


def script_for(policy: Policy, sources: Iterable[Source] = ()) -> Scenario:
    """The scenario of a team's run, which bears the policy's name and has at most a script."""
    topic = atom("topic", string(f"A team routed by {policy.name}"))
    sources = tuple(sources)
    titled = any("topic" in source.text for source in sources)
    return checked((Source(f"<{Path(policy.name).stem}>", "" if titled else f"{topic}."), *sources))


class TeamDiscussion(Discussion):
    """The scenario is a script of signals and picks, unless the run is `live`. A turn's `moves` are its signals.

    With no `max_turns`, a scripted run stops as soon as it is certain to go on for ever. It needs no library or voice.
    """

    def __init__(
        self,
        scenario: Scenario,
        *,
        policy: Policy,
        max_turns: int | None = None,
        recorder: Recorder | None = None,
        id: str | None = None,
        turns: Sequence[Turn] = (),
        live: bool = False,
        library: tuple[Source, ...] = (),
        queries: tuple[Source, ...] = (),
        seats: Mapping[str, Seat] | None = None,
        voice: Voice | None = None,
    ) -> None:
        if seats:
            raise policy.fault("a team's members run elsewhere, so none takes a seat")
        if max_turns is not None and max_turns < 1:
            raise BadInput(f"max_turns must be at least 1, not {max_turns}")
        if scenario.has_panel:
            raise policy.fault("a team policy routes no panel; play it alone, or with a script of given/2 facts")
        self.scenario, self.policy, self.id, self.library, self.queries = scenario, policy, id, (), ()
        self.max_turns, self.tom, self.critic = max_turns or BACKSTOP, False, False
        self._live, self._stops_at_loops = live, max_turns is None and not live
        self._recorder, self._begun, self._result, self._given = recorder, False, None, []
        self._router = Router(policy)
        self._script = Script(scenario, self._router)
        self._seen: dict[tuple[object, ...], int] = {}
        self._loop: int | None = None
        self.turns = ()
        self._note_place()
        for turn in turns:
            self._router.take(_action_of(turn), turn.moves)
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
        last = _action_of(self.turns[-1]) if self.turns else None
        return self._router.route(self._script.pick(len(self.turns) + 1, self._router.allowed(), last))

    def step(self) -> Turn | None:
        if self._live and not self.outcome:
            raise BadInput("this team runs elsewhere, so only its own framework can take its next turn")
        return None if self.outcome else self._taken(self.route(), None)

    def take(
        self, action: Route | Symbol | str, moves: Speech | Sequence[Symbol | str] | None = None, *, because: str = ""
    ) -> Turn:
        """Take an action that the policy allows. With no `moves`, the script gives the signals."""
        speech = moves if moves is None or isinstance(moves, Speech) else Speech(moves)
        meant = action.action if isinstance(action, Route) else action
        return self._taken(self._router.route(meant), speech)

    def result(self) -> Result:
        if self._result is None:
            self._begin()
            empty: dict[str, Any] = {name: [] for name in Decision.__dataclass_fields__}
            empty |= {"summary": self._summary(), "firmness": None, "cost_unit": "", "names": {}}
            metrics: dict[str, float | None] = {"turns": self._router.turns}
            outcome, atoms = self.outcome or "unfinished", tuple(self._router.situation())
            result = Result(self.id or self.scenario.name, outcome, self.turns, Decision(**empty), metrics, atoms)
            if self._recorder and self.outcome:
                self._recorder.finish(self, result)
            self._result = result
        return self._result

    def program(self, turn: int | None = None) -> Program:
        """The policy in the situation of a turn. By default that is the coming one, or the one that ended the run."""
        if turn is None and not self._router.outcome:
            return _in_situation(self.policy, self.situation().atoms, None)
        if turn is not None and not 0 < turn <= len(self.turns):
            span = f"turns 1 to {len(self.turns)}" if self.turns else "no turns"
            raise BadInput(f"there is no turn {turn}: the run took {span}")
        taken = self.turns[-1 if turn is None else turn - 1]
        return _in_situation(self.policy, tuple(map(symbol, taken.situation)), symbol(_action_of(taken)))

    def _taken(self, route: Route, speech: Speech | None) -> Turn:
        n, action = len(self.turns) + 1, str(route.action)
        given = self._script.signals(n, action) if speech is None else speech.moves
        signals = tuple(dict.fromkeys(str(term(s) if isinstance(s, str) else s) for s in given))
        router = Router(self.policy, saved=self._router.save())
        router.take(action, signals)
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
        self._begin()
        if self._recorder:
            self._recorder.append(self, turn)
        self._router, self.turns, self._result = router, (*self.turns, turn), None
        self._note_place()
        return turn

    def _note_place(self) -> None:
        n = len(self.turns) + 1
        first = self._seen.setdefault((self._script.place(n), *self._router.situation()), n)
        if first < n and self._loop is None and not self._router.outcome and not self._live:
            self._loop = first

    def _summary(self) -> str:
        taken, count = [turn_text(_action_of(turn), turn.moves) for turn in self.turns], self._router.turns
        turns = f"{count} turn{'s' * (count != 1)}"
        if self._router.outcome:
            return f"The team {self._router.outcome} after {turns}: {run_text(taken)}"
        if self._stops_at_loops and self._loop:
            return f"With these signals and picks the run never ends: {run_text(taken, self._loop)}"
        return f"The run {'met the turn limit' if self.outcome else 'is unfinished'} after {turns}: {run_text(taken)}"


def _action_of(turn: Turn) -> str:
    return turn.log[0].removeprefix(f"routed({turn.n},")[:-1]


@isolated
def _in_situation(policy: Policy, situation: tuple[Symbol, ...], pick: Symbol | None) -> Program:
    """It has the whole situation, since a question may be about a part that the policy does not read."""
    own = frozenset().union(*map(defined_in, policy.sources))
    return Program((*policy.rules(pick), facts("<situation>", (x for x in situation if signature(x) not in own))))


def live_run(
    policy: Policy, turns: Iterable[Mapping[str, Any]] = (), *, recorder: Recorder | None = None, id: str | None = None
) -> TeamDiscussion:
    """A run that was held elsewhere, from each turn's `action`, `signals` and `text`. The recorder keeps it."""
    run = TeamDiscussion(script_for(policy), policy=policy, recorder=recorder, id=id, live=True)
    for turn in turns:
        run.take(turn["action"], Speech(turn.get("signals", ()), turn.get("text") or ""))
    run.result()
    return run
