"""A team policy in charge of agents of the OpenAI Agents SDK. A turn lasts until its agent hands off or answers."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from inspect import isawaitable
from pathlib import Path
from typing import Any

from agents import Agent, Handoff, MaxTurnsExceeded, ModelResponse, RunConfig, RunHooks, Runner, RunResult, handoff

from moot.engine.discussion.records import Recorder
from moot.engine.logic.errors import BadInput
from moot.engine.policy.policy import Policy

from ..traces.convert import from_responses
from ..traces.records import Message
from .chart_openai import reached, target_of
from .live import CONCLUDE, Live, fitted

Signals = Callable[[str, list[Any]], Iterable[str]]
Pick = Callable[[list[str], list[Any]], str | Awaitable[str]]


@dataclass(frozen=True)
class TeamResult:
    """How a run ended, and why. `items` is the conversation, as input for another run.

    `final_output` is the last agent's answer, or None if the policy ended the run at a handoff. Each of `turns` has
    `action`, `speaker`, `signals`, `text` and `because`.
    """

    outcome: str
    because: str
    final_output: Any
    items: list[Any]
    turns: list[dict[str, Any]]


async def run_team(
    agents: Agent[Any] | Iterable[Agent[Any]],
    input: str | list[Any],
    policy: Policy | str | Path,
    *,
    signals: Signals | None = None,
    pick: Pick | None = None,
    recorder: Recorder | None = None,
    context: Any = None,
    run_config: RunConfig | None = None,
    max_calls: int = 10,
) -> TeamResult:
    """Run the agents, and those that they hand off to, as the policy says. The agents themselves are not changed.

    `signals(agent, items)` gives signals beyond those that a turn's items carry. `pick(options, items)` makes a free
    pick that no handoff or answer has made. One turn may take `max_calls` calls of its model.
    """
    team = reached([agents] if isinstance(agents, Agent) else agents)
    live = Live(fitted(policy, team, has_signals=signals is not None))
    gate = _Gate(live, team, signals, max_calls)
    # A call of a handoff that was not offered is the model's slip, and it is told so.
    config = replace(run_config or RunConfig(), tool_not_found_behavior="return_error_to_model")
    items: list[Any] = [{"role": "user", "content": input}] if isinstance(input, str) else list(input)
    wish: Any = next(iter(team))
    output = None
    while True:
        if pick and len(options := live.options()) > 1 and not live.among(wish):
            wish = await picked if isawaitable(picked := pick(options, items)) else picked
        if (name := live.choose(wish)) is None:
            break
        try:
            result = await Runner.run(
                gate.agents[name], items, context=context, run_config=config, hooks=gate, max_turns=None
            )
        except _Refused as refusal:
            items, output, wish = gate.overruled(), None, refusal.args[0]
        else:
            items, output, wish = gate.answered(result), result.final_output, CONCLUDE
    if recorder:
        live.record(recorder)
    return TeamResult(str(live.router.outcome), live.because, output, items, live.turns)


class _Refused(Exception):
    """The model hands off to an agent that the policy does not allow after what the turn has said."""


class _Gate(RunHooks[Any]):
    """Copies of the agents whose handoffs the policy gates, and the hooks that follow the present turn."""

    def __init__(self, live: Live, team: dict[str, Agent[Any]], signals: Signals | None, max_calls: int) -> None:
        self._live, self._signals, self._max_calls = live, signals, max_calls
        self._offered: dict[str, str] = {}  # The agent behind each handoff's tool that the model is now shown.
        self._history: list[Any] = []
        self._reply: list[Any] = []
        self._turn: list[Any] = []
        self._calls = 0
        self.agents = {
            name: agent.clone(handoffs=[self._gated(way) for way in agent.handoffs]) for name, agent in team.items()
        }

    async def on_llm_start(self, context: Any, agent: Any, system_prompt: Any, input_items: list[Any]) -> None:
        self._history, self._calls = list(input_items), self._calls + 1
        if self._calls > self._max_calls:
            raise MaxTurnsExceeded(f"{agent.name} called its model {self._max_calls} times in one turn, the max_calls")

    async def on_llm_end(self, context: Any, agent: Any, response: ModelResponse) -> None:
        """A refused handoff is stopped here, before it or any call beside it has had an effect."""
        self._reply = list(response.to_input_items())
        heir = self._heir()
        self._turn += self._reply
        if heir and not self._live.would_allow(heir, *self._heard(heir)):
            del self._turn[-len(self._reply) :]
            raise _Refused(heir)

    async def on_tool_end(self, context: Any, agent: Any, tool: Any, result: object) -> None:
        output = {
            "type": "function_call_output",
            "call_id": getattr(context, "tool_call_id", ""),
            "output": str(result),
        }
        self._turn.append(output)

    async def on_handoff(self, context: Any, from_agent: Any, to_agent: Any) -> None:
        self._hear(to_agent.name)
        if not self._live.among(to_agent.name):
            self._history, self._reply = [*self._history, *self._words()], []
            raise _Refused(to_agent.name)
        self._live.choose(to_agent.name)

    def overruled(self) -> list[Any]:
        """End the turn at its refused handoff. Its words stay in the conversation, and its calls do not."""
        if self._live.called:
            self._turn += self._words()
            self._hear(self._heir())
        return [*self._history, *self._words()]

    def answered(self, result: RunResult) -> list[Any]:
        if result.interruptions:
            raise BadInput(f"a tool of {self._live.called} needs approval, and a routed run cannot be paused for it")
        self._hear("")
        return list(result.to_input_list(mode="normalized"))

    def _heir(self) -> str:
        return next((self._offered[item["name"]] for item in self._reply if item.get("name") in self._offered), "")

    def _words(self) -> list[Any]:
        """A message without its id, since the reasoning that the id is tied to is left out."""
        texts = (m.words for item in self._reply if item.get("type") == "message" for m in from_responses(item))
        return [{"role": "assistant", "content": text} for text in texts]

    def _heard(self, heir: str) -> tuple[list[Message], Iterable[str]]:
        name = str(self._live.called)
        messages = [message._replace(to="") for item in self._turn for message in from_responses(item, name)]
        return [*messages, Message(name, "", to=heir)], self._signals(name, self._turn) if self._signals else ()

    def _hear(self, heir: str) -> None:
        self._live.hear(*self._heard(heir))
        self._turn, self._calls, self._offered = [], 0, {}

    def _gated(self, way: Agent[Any] | Handoff[Any, Any]) -> Handoff[Any, Any]:
        heir, own = target_of(way).name, handoff(way) if isinstance(way, Agent) else way

        async def is_enabled(context: Any, agent: Any) -> bool:
            wanted = own.is_enabled(context, agent) if callable(own.is_enabled) else own.is_enabled
            wanted = await wanted if isawaitable(wanted) else wanted
            self._offered.pop(own.tool_name, None)
            if wanted and self._live.would_allow(heir, *self._heard(heir), yet=True):
                self._offered[own.tool_name] = heir
            return own.tool_name in self._offered

        async def invoke(context: Any, arguments: str) -> Agent[Any]:
            await own.on_invoke_handoff(context, arguments)
            return self.agents[heir]

        return replace(own, is_enabled=is_enabled, on_invoke_handoff=invoke)
