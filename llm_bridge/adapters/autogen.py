"""A speaker selector and a termination condition for AutoGen's `SelectorGroupChat`."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from inspect import isawaitable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from autogen_agentchat.base import ChatAgent, Team, TerminatedException, TerminationCondition
from autogen_agentchat.messages import BaseAgentEvent, BaseChatMessage, HandoffMessage, StopMessage
from autogen_core.models import ChatCompletionClient, UserMessage

from moot.engine.answers.discussion import Discussion
from moot.engine.answers.route import RouteProof
from moot.engine.discussion.records import Recorder
from moot.engine.logic.errors import BadInput
from moot.engine.policy.policy import Policy, Route, load_policy
from moot.engine.policy.signals import says
from moot.engine.scenario.scenario import Scenario

from ..traces.panel import POLICY
from ..traces.records import STOP_WORD
from .chairs import PanelChair, Reply, TeamChair
from .live import CONCLUDE, ENDINGS, ESCALATE, fitted

if TYPE_CHECKING:
    from ..english.client import Model

Signals = Callable[[str, Reply], Iterable[str]]
Pick = Callable[[list[str], Reply], str | Awaitable[str]]

_USER = "user"
_MEANINGS = {CONCLUDE: "The task is done.", ESCALATE: "A person has to take over."}


class Moderator(TerminationCondition):
    """Routes a team by a policy. It is the team's `termination_condition`, and `select` is its `selector_func`.

    `team` is the participants, or their names and descriptions. A task goes on with the run, unless that has ended or
    the team has been reset. `signals` and `pick` are for a team policy; `allowance`, `scenario` and `model` for others.
    """

    def __init__(
        self,
        team: Iterable[ChatAgent | Team] | Mapping[str, str],
        *,
        policy: Policy | str | Path = POLICY,
        allowance: int | None = None,
        stop_word: str = STOP_WORD,
        scenario: Scenario | None = None,
        model: Model | None = None,
        recorder: Recorder | None = None,
        signals: Signals | None = None,
        pick: Pick | ChatCompletionClient | None = None,
    ) -> None:
        agents = [] if isinstance(team, Mapping) else list(team)
        self._team = dict(team) if isinstance(team, Mapping) else {agent.name: agent.description for agent in agents}
        self._sources = {name: {name} for name in self._team} | {agent.name: _sources(agent) for agent in agents}
        if not self._team or (allowance is not None and allowance < 1):
            raise BadInput("a team needs at least one agent, and an allowance of at least one turn")
        policy = policy if isinstance(policy, Policy) else load_policy(policy)
        self._chair: PanelChair | TeamChair
        if policy.is_team and (allowance or scenario or model):
            raise BadInput("a team policy is complete in itself, and takes no allowance, scenario or model")
        if policy.is_team:
            policy = fitted(policy, self._team, has_signals=signals is not None)
            self._chair = TeamChair(policy, stop_word, signals, recorder)
        elif signals or pick:
            raise BadInput(f"signals and pick are for a team policy, and {policy.name} has no policy_team/1")
        else:
            self._chair = PanelChair(self._team, policy, allowance, stop_word, scenario, model, recorder)
        self._pick = pick
        self._thread: list[BaseAgentEvent | BaseChatMessage] = []
        self._wish: str | None = None
        self._called: str | None = None
        self._awaiting = self._terminated = self._just_reset = self._forget = self._running = False

    @property
    def discussion(self) -> Discussion:
        """The latest discussion, under a policy that is no team policy."""
        if isinstance(self._chair, TeamChair):
            raise BadInput("a team policy holds no discussion; read the moderator's turns")
        return self._chair.discussion

    @property
    def turns(self) -> list[dict[str, Any]]:
        """The turns of the latest run, as plain data."""
        return self._chair.turns

    @property
    def route(self) -> Route | None:
        """The route that was last taken."""
        return self._chair.route

    def why(self, n: int) -> RouteProof:
        """The proof of the route of turn n."""
        return self._chair.why(n)

    async def select(self, thread: Reply) -> str:
        """The name of the agent that the policy calls. It is never None, so AutoGen asks no model."""
        # AutoGen tells a condition of a stop and of a reset in the same way, but a reset also empties the thread.
        is_other = bool(self._thread) and all(message.id != self._thread[0].id for message in thread)
        if is_other and self._running:
            raise BadInput("the moderator is in the middle of another team's run; give each team its own")
        if self._terminated or (self._awaiting and len(thread) != len(self._thread)):
            raise BadInput("the moderator must be the team's termination_condition too, alone or joined to others by |")
        self._thread, self._just_reset, self._running = list(thread), False, True
        if is_other or self._forget or not self._chair.is_open:
            await self._open()
            self._heed(thread)
        if not self._called and not await self._call():
            raise BadInput(f"the policy ends the discussion before anyone speaks. {self._chair.verdict}")
        self._awaiting = True
        return str(self._called)

    @property
    def terminated(self) -> bool:
        return self._terminated

    async def __call__(self, messages: Reply) -> StopMessage | None:
        """Take in the called agent's reply, or else a task, and stop the team if the policy ends the run."""
        if self._terminated:
            raise TerminatedException("Termination condition has already been reached")
        # AutoGen does not tell a condition of an agent's error, so what comes in place of a reply may be a new task.
        is_signed = not messages or messages[-1].source in self._sources.get(self._called or "", ())
        if self._awaiting and not is_signed and messages[-1].source == _USER:
            self._thread += messages
            self._awaiting = False
            return None
        is_reply, self._awaiting, self._just_reset, self._called = self._awaiting, False, False, None
        if not is_reply and (self._forget or not self._chair.is_open):
            self._thread = []
            await self._open()
        self._thread += messages
        if is_reply:
            self._wish = await asyncio.to_thread(self._chair.hear, messages, is_signed=is_signed)
        self._heed(messages, is_reply=is_reply)
        options = await asyncio.to_thread(self._chair.options)
        # A pick among speakers waits for `select`, and a handoff to a person for the answer: the run may pause here.
        is_for_a_person = self._wish not in (None, CONCLUDE, *self._team)
        ends = [option for option in options if option not in self._team]
        if ends and (ends == options or not is_for_a_person):
            self._terminated = not await self._call()
        return StopMessage(content=self._chair.verdict, source="moot") if self._terminated else None

    async def reset(self) -> None:
        """AutoGen calls this once at every stop, which keeps the run. Any further call starts the next task afresh."""
        self._forget |= self._just_reset
        self._awaiting, self._terminated, self._running, self._just_reset = False, False, False, True

    def _heed(self, messages: Reply, *, is_reply: bool = False) -> None:
        """A handoff is a wish for who comes next."""
        last = messages[-1] if messages else None
        self._wish = last.target if isinstance(last, HandoffMessage) else self._wish if is_reply else None
        if last and self._wish and self._wish in self._team and last.source not in self._team and not is_reply:
            self._chair.hand_to(self._wish, last.source)

    async def _open(self) -> None:
        self._forget, self._called = False, None
        await asyncio.to_thread(self._chair.open)

    async def _call(self) -> str | None:
        options, wish = await asyncio.to_thread(self._chair.options), self._wish
        if self._pick and len(options) > 1 and wish not in options:
            wish = await self._picked(self._pick, options)
        self._called = await asyncio.to_thread(self._chair.choose, wish)
        return self._called

    async def _picked(self, pick: Pick | ChatCompletionClient, options: list[str]) -> str:
        """AutoGen's own `candidate_func` is no gate: its selector takes any participant that the model names."""
        if not isinstance(pick, ChatCompletionClient):
            picked = pick(options, self._thread)
            return await picked if isawaitable(picked) else picked
        menu = "\n".join(f"{o}: {_MEANINGS[o] if o in ENDINGS else ' '.join(self._team[o].split())}" for o in options)
        question = UserMessage(
            content=f"Who or what comes next? Reply with one of these names alone.\n{menu}", source="moot"
        )
        chat: Sequence[Any] = [m.to_model_message() for m in self._thread if isinstance(m, BaseChatMessage)]
        answer = str((await pick.create([*chat, question])).content)
        named = [option for option in options if says(answer, option)]
        return named[0] if len(named) == 1 else answer


def _sources(agent: ChatAgent | Team) -> set[str]:
    """The names under which a participant's reply may end: a nested team's is its last member's."""
    return {agent.name}.union(*map(_sources, getattr(agent, "_participants", ())))
