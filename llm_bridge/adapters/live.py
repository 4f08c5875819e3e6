"""A run of a team policy in a framework's own names. Every adapter is thin over this, and this over `Router`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from moot.engine.answers.route import RouteProof, route_proof
from moot.engine.discussion.records import Recorder
from moot.engine.discussion.team import live_run
from moot.engine.logic.errors import BadInput, Problem, did_you_mean, refuse
from moot.engine.logic.sentences import listed
from moot.engine.logic.terms import several, signature, term
from moot.engine.logic.warn import warn
from moot.engine.policy.policy import Policy
from moot.engine.policy.router import Router

from ..traces.records import Message, slug
from ..traces.signals import READ_ALONE, carried

CONCLUDE, ESCALATE = ENDINGS = ("conclude", "escalate")

_MOST_WORDS = 8


def fitted(policy: Policy | str | Path, agents: Collection[str], *, has_signals: bool) -> Policy:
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
        if signature(term(signal)) not in READ_ALONE and not has_signals
    ]
    refuse(Problem(router.policy.name, 0, cause) for cause in problems)
    idle = [name for name in agents if name not in router.team]
    warn(Problem(router.policy.name, 0, f"{name} is not in policy_team/1, so it never runs") for name in idle)
    return router.policy


class Live:
    """`called` is the agent that has the floor. `turns` has, as plain data, each turn and the action that ended it."""

    def __init__(self, policy: Policy, saved: Mapping[str, Any] | None = None) -> None:
        self.router = Router(policy, saved=saved["router"] if saved else None)
        self.called: str | None = saved["next"] if saved else None
        self.because: str = saved["because"] if saved else ""
        self.turns: list[dict[str, Any]] = list(saved["turns"]) if saved else []

    def save(self) -> dict[str, Any]:
        return {
            "outcome": self.router.outcome,
            "because": self.because,
            "next": self.called,
            "turns": self.turns,
            "router": self.router.save(),
        }

    @property
    def verdict(self) -> str:
        return f"{str(self.router.outcome).capitalize()}. {self.because}"

    def options(self, router: Router | None = None) -> list[str]:
        """The agents that may speak next, then `escalate` and `conclude` where they are allowed."""
        allowed = (router or self.router).allowed()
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
        self.because = self.router.route(self.router.team.get(name, name)).because
        self.called = None if name in ENDINGS else name
        if name in ENDINGS:
            self._take(name, [], "")
        return self.called

    def hear(self, messages: Sequence[Message], more: Iterable[str] = ()) -> None:
        """Take the called agent's turn, with the signals that its messages carry and `more`."""
        if self.called is None:
            raise BadInput("an agent spoke that the policy had not called")
        text = "\n".join(message.text for message in messages if message.text)
        self._take(self.router.team[self.called], self._signals(messages, more), text)
        self.called = None

    def would_allow(self, name: str, messages: Sequence[Message], more: Iterable[str], *, yet: bool = False) -> bool:
        """Whether the agent could follow that turn; or `yet` could, if the turn went on to say something more."""
        assert self.called
        signals = self._signals(messages, more)
        words = [s for s in self.router.signals(self.called) if yet and s not in signals and term(s).name == "says"]
        for count in range(len(words) + 1 if len(words) <= _MOST_WORDS else 2):
            for said in combinations(words, count):
                trial = Router(self.router.policy, saved=self.router.save())
                trial.take(self.router.team[self.called], [*signals, *said])
                if name in self.options(trial):
                    return True
        return False

    def why(self, n: int) -> RouteProof:
        """The proof of the route of turn n."""
        return route_proof(live_run(self.router.policy, self.turns), n)

    def record(self, recorder: Recorder) -> None:
        live_run(self.router.policy, self.turns, recorder=recorder)

    def _signals(self, messages: Sequence[Message], more: Iterable[str]) -> list[str]:
        assert self.called
        read = carried(messages, map(term, self.router.signals(self.called)))
        return list(dict.fromkeys(map(str, (*read, *several(more)))))

    def _take(self, action: str, signals: list[str], text: str) -> None:
        self.router.take(action, signals)
        turn = {"action": action, "speaker": self.called, "signals": signals, "text": text, "because": self.because}
        self.turns.append(turn)
