"""A speaker selector and a termination condition for AutoGen's `SelectorGroupChat`. It needs `moot[autogen]`."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from moot.engine.core.errors import BadInput
from moot.engine.core.scenario import Scenario
from moot.engine.core.terms import atom, functor, plain
from moot.engine.explain.route import RouteProof, route_proof
from moot.engine.panel.discussion import Discussion
from moot.engine.panel.policy import Policy, Route, load_policy
from moot.engine.panel.records import Recorder

from ..traces.panel import POLICY, Sitting, expert_named, team_scenario
from ..traces.records import STOP_WORD, Message

try:
    from autogen_agentchat.base import ChatAgent, Team, TerminatedException, TerminationCondition
    from autogen_agentchat.messages import (
        BaseAgentEvent,
        BaseChatMessage,
        HandoffMessage,
        StopMessage,
        ThoughtEvent,
        ToolCallExecutionEvent,
    )
except ModuleNotFoundError as error:
    error.add_note("Moot's AutoGen adapter is an extra: pip install 'moot[autogen]'")
    raise

if TYPE_CHECKING:
    from ..english.client import Model

__all__ = ["Moderator"]

_Messages = Sequence[BaseAgentEvent | BaseChatMessage]

_ENDINGS = {"concluded": "Concluded.", "escalated": "Escalated.", "turn_limit": "The turn limit was reached."}


class Moderator(TerminationCondition):
    """Routes a team by a policy. It is the team's `termination_condition`, and `select` is its `selector_func`.

    `team` is the participants, or their names and descriptions. `allowance` is how many turns each may take. Each task
    starts a new `discussion`. `route` is the route that was last taken.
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
    ) -> None:
        described = dict(team) if isinstance(team, Mapping) else {agent.name: agent.description for agent in team}
        if not described or (allowance is not None and allowance < 1):
            raise BadInput("a team needs at least one agent, and an allowance of at least one turn")
        limit = [] if allowance is None else [atom("allowance", allowance)]
        self._scenario = team_scenario("team", described, scenario, limit)
        if absent := {row[0] for row in self._scenario.inputs.rows("expert", 2)} - set(map(expert_named, described)):
            raise BadInput(f"the scenario's expert {min(absent)} is not on the team: {', '.join(described)}")
        self._policy = policy if isinstance(policy, Policy) else load_policy(policy)
        self._model, self._stop_word, self._recorder = model, stop_word, recorder
        self._sitting = self._new_sitting()
        self._upcoming: Route | None = None
        self._thread_length: int | None = None  # when the speaker who is now awaited was called
        self._terminated = False
        self.route: Route | None = None

    @property
    def discussion(self) -> Discussion:
        """The discussion of the latest task."""
        return self._sitting.discussion

    def why(self, n: int) -> RouteProof:
        """The proof of the route of turn n."""
        return route_proof(self.discussion, n)

    async def select(self, thread: _Messages) -> str:
        """The name of the agent that the policy calls. It is never None, so AutoGen asks no model."""
        if self._thread_length not in (None, len(thread)) or self._terminated:
            raise BadInput("the moderator must be the team's termination_condition too, alone or joined to others by |")
        if self._upcoming is None:
            await asyncio.to_thread(self._open)
        if self._upcoming is None:
            raise BadInput(f"the policy ends the discussion before anyone speaks. {self._verdict()}")
        self.route, self._thread_length = self._upcoming, len(thread)
        return plain(self.route.action.arguments[0])

    @property
    def terminated(self) -> bool:
        return self._terminated

    async def __call__(self, messages: _Messages) -> StopMessage | None:
        """Take in the called agent's reply, or else a task, and stop the team if the policy ends the discussion."""
        if self._terminated:
            raise TerminatedException("Termination condition has already been reached")
        is_reply, self._thread_length = self._thread_length is not None, None
        await (asyncio.to_thread(self._hear, messages) if is_reply else asyncio.to_thread(self._open))
        self._terminated = self._upcoming is None
        return StopMessage(content=self._verdict(), source="moot") if self._terminated else None

    async def reset(self) -> None:
        """AutoGen calls this at every stop. The discussion is kept, to be read, or continued by a run with no task."""
        self._terminated, self._thread_length = False, None

    def _new_sitting(self) -> Sitting:
        discussion = Discussion(self._scenario, policy=self._policy, tom=False, recorder=self._recorder)
        return Sitting(discussion, self._model, self._stop_word)

    def _open(self) -> None:
        if self.discussion.turns:
            self._sitting = self._new_sitting()
        self._advance()

    def _hear(self, reply: _Messages) -> None:
        """The reply is the called agent's, whatever source it names."""
        assert self._upcoming
        self._sitting.hear(self._upcoming, _message(plain(self._upcoming.action.arguments[0]), reply), self.discussion)
        self._advance()

    def _advance(self) -> None:
        self._upcoming = route = self._sitting.next_route()
        if route is None or functor(route.action) != "speak":
            self._upcoming, self.route = None, route
            self.discussion.step()
            self.discussion.result()

    def _verdict(self) -> str:
        ending = _ENDINGS[str(self.discussion.outcome)]
        return f"{ending} {self.route.because}" if self.route else ending


def _message(speaker: str, reply: _Messages) -> Message:
    """The last chat message. A handoff's own words are a formula, so it takes in the thoughts and results before it."""
    last = next((message for message in reversed(reply) if isinstance(message, BaseChatMessage)), None)
    if not isinstance(last, HandoffMessage):
        return Message(speaker, last.to_model_text() if last else "", stops=isinstance(last, StopMessage))
    thoughts = [event.content for event in reply if isinstance(event, ThoughtEvent)]
    results = [
        result.content for event in reply if isinstance(event, ToolCallExecutionEvent) for result in event.content
    ]
    return Message(speaker, "\n".join(dict.fromkeys([*thoughts, *results, last.content])), to=last.target)
