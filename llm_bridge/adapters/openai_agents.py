"""A team policy in charge of agents of the OpenAI Agents SDK. A turn lasts until its agent hands off or answers.

The SDK's own loop runs copies of the agents, whose handoffs ask the policy where they lead. So guardrails, filters and
hooks do what they always do.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from inspect import isawaitable
from pathlib import Path
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    Handoff,
    HandoffInputData,
    HandoffOutputItem,
    MaxTurnsExceeded,
    ModelResponse,
    RunConfig,
    RunHooks,
    Runner,
    RunResult,
    handoff,
    nest_handoff_history,
)

from moot.engine.discussion.records import Recorder
from moot.engine.logic.errors import BadInput, Problem, refuse
from moot.engine.policy.policy import Policy
from moot.engine.policy.record import Call

from ..traces.convert import from_any
from ..traces.records import Message, Result
from .live import CONCLUDE, Live, Turn, fitted, text_of

Signals = Callable[[str, list[Any]], Iterable[str]]
Pick = Callable[[list[str], list[Any]], str | Awaitable[str]]
Way = Handoff[Any, Any]

_NO_PAUSE = "needs approval, and a routed run cannot be paused for it"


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
    pausing = [t for name in live.router.team for t in team[name].tools if getattr(t, "needs_approval", False)]
    refuse(Problem("", 0, f"the tool {tool.name} {_NO_PAUSE}") for tool in pausing)
    run = _Run(live, team, signals, pick, run_config or RunConfig(), max_calls)
    items: list[Any] = [{"role": "user", "content": input}] if isinstance(input, str) else list(input)
    output = None
    await run.choose(next(iter(team)), items)
    while live.called:
        try:
            result = await Runner.run(
                run.agents[live.called], items, context=context, run_config=run.config, hooks=run, max_turns=None
            )
        except _Ended as ended:
            items, output = ended.args[0], None
        else:
            items, output = await run.answered(result), result.final_output
    if recorder:
        live.record(recorder)
    return TeamResult(str(live.outcome), live.because, output, items, live.turns)


def target_of(way: Agent[Any] | Way) -> Agent[Any]:
    agent = way if isinstance(way, Agent) else way._agent_ref and way._agent_ref()
    if not isinstance(agent, Agent):
        name = getattr(way, "tool_name", way)
        raise BadInput(f"where {name} leads cannot be known without running it; make it with handoff(agent)")
    return agent


def reached(agents: Iterable[Agent[Any]]) -> dict[str, Agent[Any]]:
    """The agents and all that their handoffs lead to, by name."""
    team: dict[str, Agent[Any]] = {}
    waiting = list(agents)
    while waiting:
        agent = waiting.pop(0)
        if agent.name not in team:
            team[agent.name] = agent
            waiting += map(target_of, agent.handoffs)
        elif team[agent.name] is not agent:
            raise BadInput(f"two agents are called {agent.name}, and a policy knows an agent by its name")
    return team


def watched(tool: FunctionTool, on_failure: Callable[[Any], None]) -> FunctionTool:
    """A copy that tells of an error or a timeout, which the SDK hands to the model as it does any result."""
    tool = copy(tool)
    invoker: Any = tool.on_invoke_tool
    if handled := getattr(invoker, "_on_handled_error", None):

        def on_error(tool: FunctionTool, error: Exception, arguments: str, context: Any) -> None:
            on_failure(context)
            handled(tool, error, arguments, context)

        invoker._on_handled_error = on_error
    worded = tool.timeout_error_function

    def on_timeout(context: Any, error: Exception) -> Any:
        on_failure(context)
        return worded(context, error) if worded else str(error)

    tool.timeout_error_function = on_timeout
    return tool


async def settled(value: Any) -> Any:
    return await value if isawaitable(value) else value


class _Ended(Exception):
    """The policy has ended the run at a handoff. It carries the conversation."""


class _Run(RunHooks[Any]):
    """Copies of the agents whose handoffs go where the policy says, and the hooks that follow the present turn."""

    def __init__(
        self,
        live: Live,
        team: dict[str, Agent[Any]],
        signals: Signals | None,
        pick: Pick | None,
        config: RunConfig,
        max_calls: int,
    ) -> None:
        self._live, self._signals, self._pick, self._theirs, self._max_calls = live, signals, pick, config, max_calls
        # A call of a handoff that was not offered is the model's slip, and it is told so.
        self.config = replace(
            config, tool_not_found_behavior="return_error_to_model", call_model_input_filter=self._before_model
        )
        self._ways = {name: [handoff(w) if isinstance(w, Agent) else w for w in a.handoffs] for name, a in team.items()}
        self._history: list[Any] = []  # The conversation before the present turn.
        self._turn: list[Any] = []
        self._failed: set[str] = set()
        self._calls = 0
        self.agents = {
            name: agent.clone(
                handoffs=list(map(self._routed, self._ways[name])),
                tools=[watched(t, self._fail) if isinstance(t, FunctionTool) else t for t in agent.tools],
            )
            for name, agent in team.items()
        }

    async def choose(self, wish: str, items: list[Any]) -> str | None:
        if self._pick and len(options := self._live.options()) > 1 and not self._live.among(wish):
            wish = await settled(self._pick(options, items))
        return self._live.choose(wish)

    async def on_llm_end(self, context: Any, agent: Any, response: ModelResponse) -> None:
        self._turn += response.to_input_items()

    async def on_tool_end(self, context: Any, agent: Any, tool: Any, result: object) -> None:
        id = getattr(context, "tool_call_id", "")
        self._turn.append({"type": "function_call_output", "call_id": id, "output": str(result)})

    async def answered(self, result: RunResult) -> list[Any]:
        """The conversation, as the next agent is to see it. An answer is a wish to conclude."""
        if result.interruptions:
            raise BadInput(f"a tool of {self._live.called} {_NO_PAUSE}")
        items, speaker = list(result.to_input_list(mode="normalized")), self._hear(self._heard(""))
        if not (called := await self.choose(CONCLUDE, items)):
            return items
        way = await self._overruled(speaker, called, result.context_wrapper)
        last = max((n for n, item in enumerate(result.new_items, 1) if isinstance(item, HandoffOutputItem)), default=0)
        new = tuple(result.new_items[last:])
        data = HandoffInputData(tuple(items[: len(items) - len(new)]), (), new, result.context_wrapper)
        nests = self._theirs.nest_handoff_history if way.nest_handoff_history is None else way.nest_handoff_history
        if keep := way.input_filter or self._theirs.handoff_input_filter:
            data = await settled(keep(data))
        elif nests:
            data = nest_handoff_history(data, history_mapper=self._theirs.handoff_history_mapper)
        kept = (*data.pre_handoff_items, *(data.new_items if data.input_items is None else data.input_items))
        history = data.input_history
        return [*([{"role": "user", "content": history}] if isinstance(history, str) else history)] + [
            item.to_input_item() for item in kept
        ]

    async def _before_model(self, data: Any) -> Any:
        """By now the SDK has awaited the guardrails and kept the last step's items, so a run can end here."""
        if not self._live.called:
            raise _Ended(list(data.model_data.input))
        self._history, self._calls = self._history if self._calls else list(data.model_data.input), self._calls + 1
        if self._calls > self._max_calls:
            cause = f"{data.agent.name} called its model {self._max_calls} times in one turn, the max_calls"
            raise MaxTurnsExceeded(cause)
        theirs = self._theirs.call_model_input_filter
        return await settled(theirs(data)) if theirs else data.model_data

    def _routed(self, own: Way) -> Way:
        heir = target_of(own).name

        async def is_enabled(context: Any, agent: Any) -> bool:
            wanted = await settled(own.is_enabled(context, agent)) if callable(own.is_enabled) else own.is_enabled
            return bool(wanted) and self._live.would_allow(heir, self._heard(heir))

        async def invoke(context: Any, arguments: str) -> Agent[Any]:
            """The calls beside the handoff have run, so the turn is whole."""
            routed.failure_error_function = None
            items, turn = [*self._history, *self._turn], self._heard(heir)
            trial = Live(self._live.router.policy, self._live.save())
            trial.hear(turn)
            if trial.among(heir):  # Only an error of the handoff's own may go to the model, whose turn then goes on.
                routed.failure_error_function = own.failure_error_function
                await own.on_invoke_handoff(context, arguments)
                routed.failure_error_function = None
            speaker = self._hear(turn)
            if not (called := await self.choose(heir, items)):
                routed.input_filter = lambda data: data
                return Agent(str(self._live.outcome))
            way = own if called == heir else await self._overruled(speaker, called, context, own)
            routed.input_filter, routed.nest_handoff_history = way.input_filter, way.nest_handoff_history
            return self.agents[called]

        routed = replace(own, is_enabled=is_enabled, on_invoke_handoff=invoke)
        return routed

    async def _overruled(self, speaker: str, called: str, context: Any, refused: Way | None = None) -> Way:
        """The speaker's own handoff to the agent that is called, whose callback is run if it needs no input."""
        way = next((way for way in self._ways[speaker] if way.agent_name == called), None)
        if way and not way.input_json_schema.get("properties"):
            await way.on_invoke_handoff(context, "{}")
        return way or refused or handoff(self.agents[called])

    def _fail(self, context: Any) -> None:
        self._failed.add(context.tool_call_id)

    def _hear(self, turn: Turn) -> str:
        speaker = str(self._live.called)
        self._live.hear(turn)
        self._turn, self._failed, self._calls = [], set(), 0
        return speaker

    def _heard(self, heir: str) -> Turn:
        """A function that was called and did not end was unknown, or refused by a guardrail."""
        name = str(self._live.called)
        ways = {way.tool_name for way in self._ways[name]}
        ended = {item["call_id"] for item in self._turn if item.get("type") == "function_call_output"}
        calls = [item for item in self._turn if item.get("type") == "function_call"]
        missing = [Result("", c["call_id"], c["name"] not in ways) for c in calls if c["call_id"] not in ended]
        messages = [message._replace(to="") for item in self._turn for message in from_any(item, name)]
        messages = [m._replace(results=tuple(map(self._marked, m.results))) for m in messages]
        messages += [Message(name, "", "aside", results=tuple(missing)), Message(name, "", to=heir)]
        tools = [tool for tool in self.agents[name].tools if tool.name in {call["name"] for call in calls}]
        inner = Message(name, "", "tool_call", calls=tuple(map(Call, _inner_tools(tools))))
        more = list(self._signals(name, self._turn)) if self._signals else ()
        return Turn(messages, text_of(messages), more, [inner], "an agent that it used as a tool hides its calls")

    def _marked(self, result: Result) -> Result:
        return result._replace(failed=True) if result.id in self._failed else result


def _inner_tools(tools: list[Any]) -> Iterator[str]:
    """The names of the tools that agents among these tools have, however deep."""
    waiting, seen = list(tools), set()
    while waiting:
        if (inner := getattr(waiting.pop(), "_agent_instance", None)) and id(inner) not in seen:
            seen.add(id(inner))
            theirs = [tool for agent in reached([inner]).values() for tool in agent.tools]
            waiting += theirs
            yield from (tool.name for tool in theirs)
