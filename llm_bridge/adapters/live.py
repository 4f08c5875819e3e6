"""A run of a team policy in a framework's own names. Every adapter is thin over this, and this over `Router`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from moot.engine.answers.route import RouteProof, route_proof
from moot.engine.discussion.records import Recorder
from moot.engine.discussion.team import IN_DOUBT, live_run
from moot.engine.logic.errors import BadInput, Problem, did_you_mean, refuse
from moot.engine.logic.sentences import listed
from moot.engine.logic.terms import several, signature, term
from moot.engine.logic.warn import warn
from moot.engine.policy.policy import Policy, Route
from moot.engine.policy.router import Router
from moot.engine.policy.signals import READ_ALONE

from ..traces.records import Message, slug
from ..traces.signals import heard

CONCLUDE, ESCALATE = ENDINGS = ("conclude", "escalate")
OUTCOMES = {CONCLUDE: "concluded", ESCALATE: "escalated"}

DID = "did"  # A port's signal for what a node did to the state.

_MOST_DOUBTS = 8


class Turn(NamedTuple):
    """`more` are the user's own signals. `hearsay` may or may not be the agent's doing, and `why` says why."""

    messages: Sequence[Message]
    text: str
    more: Iterable[str] = ()
    hearsay: Sequence[Message] = ()
    why: str = ""


def text_of(messages: Iterable[Message]) -> str:
    return "\n".join(message.text for message in messages if message.text)


def fitted(
    policy: Policy | str | Path, agents: Collection[str], *, has_signals: bool, reads_state: bool = False
) -> Policy:
    """The team policy, if these agents can carry it out. A signal that never came would pass for good news."""
    router = Router(policy)
    problems = [
        f"{name} is on the policy's team, and is no agent here{did_you_mean(name, agents)}"
        for name in router.team
        if name not in agents
    ]
    problems += [f"no agent may be called {name}, which is an action" for name in ENDINGS if name in router.team]
    problems += [
        f"the signal {signal} of {name} cannot be read from a message; pass signals=, a function that gives it"
        for name in router.team
        for signal in router.signals(name)
        if signature(term(signal)) not in READ_ALONE and not (has_signals or (reads_state and term(signal).name == DID))
    ]
    refuse(Problem(router.policy.name, 0, cause) for cause in problems)
    idle = [name for name in agents if name not in router.team]
    warn(Problem(router.policy.name, 0, f"{name} is not in policy_team/1, so it never runs") for name in idle)
    return router.policy


class Live:
    """`called` is the agent that has the floor. `turns` has, as plain data, each turn and the action that ended it.

    If the policy's way on depends on a signal that a turn may or may not have carried, the run escalates.
    """

    def __init__(self, policy: Policy, saved: Mapping[str, Any] | None = None) -> None:
        saved = saved or {}
        self.router = Router(policy, saved=saved.get("router"))
        self.called: str | None = saved.get("next")
        self.because: str = saved.get("because", "")
        self.turns: list[dict[str, Any]] = list(saved.get("turns", ()))
        self._before: Mapping[str, Any] | None = saved.get("before")  # The router, before the last agent's turn.
        self._doubt = ""

    def save(self) -> dict[str, Any]:
        run = {"outcome": self.outcome, "because": self.because, "next": self.called, "turns": self.turns}
        return run | {"router": self.router.save(), "before": self._before}

    @property
    def outcome(self) -> str | None:
        return OUTCOMES.get(self.turns[-1]["action"]) if self.turns else None

    @property
    def verdict(self) -> str:
        return f"{str(self.outcome).capitalize()}. {self.because}"

    def options(self, router: Router | None = None) -> list[str]:
        """The agents that may speak next, then `escalate` and `conclude` where they are allowed."""
        allowed = [ESCALATE] if self._doubt else (router or self.router).allowed()
        speakers = [name for name, action in self.router.team.items() if action in allowed]
        return speakers + [ending for ending in (ESCALATE, CONCLUDE) if ending in allowed]

    def among(self, wish: object) -> str | None:
        """The option that a wish names, as a policy or a handoff's tool would spell it."""
        alike = [name for name in self.options() if isinstance(wish, str) and slug(name) == slug(wish)]
        return wish if isinstance(wish, str) and wish in alike else alike[0] if len(alike) == 1 else None

    def choose(self, wish: object = None) -> str | None:
        """Give the floor to an agent, or end the run. The audit covers every pick, so a stray wish takes the first."""
        options = self.options()
        name = self.among(wish) or options[0]
        if len(options) > 1 and not self.among(wish):
            fault = "nothing picks among" if wish is None else f"the pick {str(wish)[:80]!r} is none of"
            cause = f"in turn {self.router.turns + 1} {fault} {listed(options)}; taking {name}"
            warn(Problem(self.router.policy.name, 0, cause))
        action = self.router.team.get(name, name)
        self.route = Route(term(action), IN_DOUBT, self._doubt) if self._doubt else self.router.route(action)
        self.because = self.route.because
        self.called = None if name in ENDINGS else name
        if name in ENDINGS:
            self._note(name, [], "")
        return self.called

    def hear(self, turn: Turn) -> None:
        """Take the called agent's turn."""
        if self.called is None:
            raise BadInput("an agent spoke that the policy had not called")
        sure, maybe, why = self._signals(turn)
        if maybe and (len(maybe) > _MOST_DOUBTS or len({*map(_prospects, self._trials(sure, maybe))}) > 1):
            self._doubt = f"The route depends on whether {self.called} gave {listed(maybe, 'or')}: {why}."
        self._take(sure, turn.text)

    def would_allow(self, name: str, turn: Turn) -> bool:
        """Whether the agent could follow that turn, if the turn went on to say something more."""
        assert self.called
        sure, maybe, _ = self._signals(turn)
        words = [s for s in self.router.signals(self.called) if s not in sure + maybe and term(s).name == "says"]
        return any(name in self.options(trial) for trial in self._trials(sure, maybe + words))

    def rewind(self) -> dict[str, Any]:
        """Take back the last agent's turn and all that came of it, so that it can be heard again. Gives that turn."""
        self.router = Router(self.router.policy, saved=self._before)
        turn, self.turns = self.turns[self.router.turns], self.turns[: self.router.turns]
        self.called, self.because, self._doubt = turn["speaker"], turn["because"], ""
        return turn

    def correct(self, signals: Mapping[str, str]) -> None:
        """Some signals of the last turn have turned out to be others, while the called agent had the floor."""
        if not self.turns or not signals.keys() & self.turns[-1]["signals"]:
            return
        trial = Live(self.router.policy, self.save())
        turn = trial.rewind()
        given = (signals.get(signal, signal) for signal in turn["signals"])
        trial._take([s for s in given if s in self.router.signals(turn["speaker"])], turn["text"])
        if self.called in trial.options():
            self.router, self.turns = trial.router, trial.turns
            self.choose(self.called)
        elif _state(self.router) != _state(next(self._trials([], []))):
            self._doubt = f"The policy has counted on {listed(signals.keys() & turn['signals'])}, and the call failed."

    def why(self, n: int) -> RouteProof:
        """The proof of the route of turn n."""
        return route_proof(live_run(self.router.policy, self.turns), n)

    def record(self, recorder: Recorder) -> None:
        live_run(self.router.policy, self.turns, recorder=recorder)

    def _signals(self, turn: Turn) -> tuple[list[str], list[str], str]:
        """Those that the turn carries, those that it may carry, and why that is not known."""
        assert self.called
        declared = list(map(term, self.router.signals(self.called)))
        read, rumoured = heard(turn.messages, declared), heard(turn.hearsay, declared)
        sure = list(dict.fromkeys(map(str, (*read.sure, *several(turn.more)))))
        maybe = dict.fromkeys(map(str, (*read.maybe, *rumoured.sure, *rumoured.maybe)))
        return sure, [signal for signal in maybe if signal not in sure], read.why if read.maybe else turn.why

    def _trials(self, sure: list[str], maybe: list[str]) -> Iterator[Router]:
        """The run after the called agent's turn, for each choice among the signals that it may carry."""
        assert self.called
        for count in range(len(maybe) + 1 if len(maybe) <= _MOST_DOUBTS else 2):
            for given in combinations(maybe, count):
                yield _after(self.router, self.router.team[self.called], [*sure, *given])

    def _take(self, signals: list[str], text: str) -> None:
        action = self.router.team[str(self.called)]
        self._before, self.router = self.router.save(), _after(self.router, action, signals)
        self._note(action, signals, text)
        self.called = None

    def _note(self, action: str, signals: list[str], text: str) -> None:
        turn = {"action": action, "speaker": self.called, "signals": signals, "text": text, "because": self.because}
        self.turns.append(turn | {"in_doubt": True} if self._doubt and action == ESCALATE else turn)


def _after(router: Router, action: str, signals: Sequence[str] = ()) -> Router:
    following = Router(router.policy, saved=router.save())
    following.take(action, signals)
    return following


def _prospects(router: Router) -> frozenset[tuple[str, ...]]:
    """All that a turn's signals can change: the actions that are allowed, and the situation after each."""
    return frozenset((a, *(() if a in ENDINGS else _after(router, a).situation())) for a in router.allowed())


def _state(router: Router) -> list[str]:
    return [x for x in router.situation() if x.startswith("state(")]
