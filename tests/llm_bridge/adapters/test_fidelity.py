"""Under a policy that allows every pick, a random team does just what it does without Moot."""

import asyncio
import itertools
import operator
import random
import re
from dataclasses import dataclass
from typing import Annotated, TypedDict

import pytest
from agents import (
    Agent,
    AgentHooks,
    GuardrailFunctionOutput,
    InputGuardrailTripwireTriggered,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    Runner,
    function_tool,
    handoff,
    input_guardrail,
    output_guardrail,
)
from agents.extensions.handoff_filters import remove_all_tools
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.conditions import HandoffTermination, MaxMessageTermination
from autogen_agentchat.messages import HandoffMessage
from autogen_agentchat.teams import RoundRobinGroupChat, SelectorGroupChat
from chat_models import Chat, responses
from langgraph.cache.memory import InMemoryCache
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import InvalidUpdateError
from langgraph.graph import END, START, MessagesState, StateGraph, add_messages
from langgraph.managed import RemainingSteps
from langgraph.types import CachePolicy, Command, RetryPolicy, Send, interrupt
from teams import Client, Scripted, moderated

from moot.kb import open_store, recording
from moot.llm_bridge.autogen import Moderator
from moot.llm_bridge.langgraph import routed
from moot.llm_bridge.openai_agents import run_team

pytestmark = pytest.mark.slow

NAMES = "abcd"
SEEDS = range(24)
ANY_PICK = """
policy_team(a; b; c; d).  policy_signal(A, says("STOP"); A, tool("work")) :- policy_team(A).
next_among(speak(A)) :- policy_team(A).
next_among(conclude).
"""


@pytest.fixture
def policy(write):
    return write("any.lp", ANY_PICK)


class Public(TypedDict):
    messages: Annotated[list, add_messages]
    log: Annotated[list, operator.add]


class State(Public):
    remaining_steps: RemainingSteps


@dataclass
class Private:
    log: Annotated[list, operator.add]
    secret: int = 0


def random_graph(seed, calls):
    """A graph, and its options for `compile`. A fan-out or a cache costs a step, so then no node looks at the steps."""
    rng = random.Random(seed)
    graph, is_joined = StateGraph(State, output_schema=Public), seed % 3 == 0

    def add(name):
        way = rng.choice(["edge", "router", "command", "subgraph", "send"])
        habit = rng.choice(["none", "pause", "flake", "in_place", *["cache"] * is_joined])
        later, targets = [*NAMES[NAMES.index(name) + 1 :], END], rng.choices(NAMES, k=3)
        flakes, width = itertools.cycle([True, False]), rng.randint(1, 3) if is_joined else 1

        def target(log):
            return END if len(log) > 6 else targets[len(log) % 3]

        def node(state):
            steps = None if is_joined or way == "subgraph" else state.get("remaining_steps")
            calls.append((name, state.get("item"), len(state["log"]), steps))
            if habit == "flake" and "item" not in state and next(flakes):
                raise ConnectionError
            words = interrupt(name) if habit == "pause" else f"{name} STOP"
            update = {"messages": [("ai", words)], "log": [name], "secret": len(state["log"])}
            goto = target(state["log"])
            if habit == "in_place":
                state.update(update)
                update = {key: state[key] for key in update}
            if way in ("command", "subgraph") and "item" not in state:
                parent = Command.PARENT if way == "subgraph" else None
                return Command(graph=parent, update=update, goto=goto)
            return update

        def router(state):
            calls.append((f"after {name}", None, len(state.log), state.secret))
            to = target(state.log)
            return (
                [Send(to, {"item": n, "log": state.log}) for n in range(width)] if way == "send" and to != END else to
            )

        router.__annotations__ = {"state": Private}
        inner = StateGraph(Public).add_node(node).add_edge(START, "node").compile()
        retry, cache = RetryPolicy(initial_interval=0, jitter=False), CachePolicy(key_func=lambda s: str(s["log"]))
        graph.add_node(
            name,
            inner if way == "subgraph" else node,
            retry_policy=retry,
            cache_policy=cache if habit == "cache" else None,
        )
        if way == "edge":
            graph.add_edge(name, rng.choice(later))
        elif way in ("router", "send"):
            graph.add_conditional_edges(name, router)

    for name in NAMES:
        add(name)
    pauses = {"interrupt_before": rng.sample(NAMES, rng.randint(0, 2))}
    pauses["interrupt_after"] = [] if is_joined else rng.choice(["*", [], rng.sample(NAMES, 1)])
    return graph.add_edge(START, rng.choice(NAMES)), {
        "checkpointer": InMemorySaver(),
        "cache": InMemoryCache(),
        **pauses,
    }


def graph_run(seed, wrap):
    calls, seen, rng = [], [], random.Random(seed)
    graph, options = random_graph(seed, calls)
    app = wrap(graph.compile(**options)) if seed % 2 else wrap(graph, **options)
    config, given = {"configurable": {"thread_id": "1"}}, {"messages": ["Go."], "log": []}

    async def streamed():
        return [chunk async for chunk in app.astream(given, config)]

    for _ in range(30):
        try:
            chunks = asyncio.run(streamed()) if seed % 4 < 2 else list(app.stream(given, config))
        except InvalidUpdateError as error:  # Tasks in parallel have written the same key.
            seen.append(type(error))
            break
        state = app.get_state(config)
        values = {key: value for key, value in state.values.items() if key != "moot"}
        values["messages"] = [message.content for message in values["messages"]]
        seen.append((sorted(key for chunk in chunks for key in chunk), state.next, values))
        if not state.next and not state.interrupts:
            break
        if not state.interrupts and seed % 3 and rng.random() < 0.3:
            app.update_state(config, {"log": ["edit"]})
        given = Command(resume={pause.id: "Yes." for pause in state.interrupts}) if state.interrupts else None
    return sorted(calls, key=str), seen


@pytest.mark.parametrize("seed", SEEDS)
def test_a_graph_has_the_same_calls_pauses_and_state(policy, seed):
    plain = graph_run(seed, lambda graph, **options: graph.compile(**options) if options else graph)
    assert graph_run(seed, lambda graph, **options: routed(graph, policy).compile(**options)) == plain
    assert plain[0]


def test_a_graph_streams_the_same_events(policy):
    def team():
        jump = Command(graph=Command.PARENT, update={"messages": [("ai", "Over to b.")]}, goto="b")
        inner = StateGraph(MessagesState).add_node("jump", lambda state: jump).add_edge(START, "jump").compile()
        graph = StateGraph(MessagesState).add_node("a", inner).add_conditional_edges(START, lambda state: "a")
        for name in "bcd":
            graph.add_node(name, lambda state: {"messages": Chat(replies=["Done."]).invoke(state["messages"])})
        return graph.add_edge("b", "c")

    async def events(graph):
        return [
            (event["event"], event["name"]) async for event in graph.compile().astream_events({"messages": ["Go."]})
        ]

    assert asyncio.run(events(routed(team(), policy))) == asyncio.run(events(team()))


def agents_run(seed, run):
    rng, log, ids = random.Random(seed), [], itertools.count()

    @function_tool
    def work(n: int):
        log.append(f"work {n}")
        return 1 // n

    @input_guardrail
    async def screen(context, agent, input):
        await asyncio.sleep(0.02)
        log.append("screen")
        return GuardrailFunctionOutput(None, seed % 7 == 0)

    @output_guardrail
    def vet(context, agent, output):
        log.append(f"vet {output}")
        return GuardrailFunctionOutput(None, seed % 11 == 0)

    class Hooks(AgentHooks):
        async def on_handoff(self, context, agent, source):
            log.append(f"{source.name} to {agent.name}")

    def reply(name):
        calls = [("work", {"n": rng.randint(0, 3)}) for _ in range(rng.randint(0, 2))]
        return [f"{name} STOP", *calls, *[(f"transfer_to_{rng.choice(NAMES)}", {})] * rng.choice([0, 1, 1, 1, 2])]

    options = {"tools": [work], "hooks": Hooks(), "input_guardrails": [screen], "output_guardrails": [vet]}
    team = [Agent(n, model=responses(*(reply(n) for _ in range(4)), "Done.", ids=ids), **options) for n in NAMES]
    for agent in team:
        agent.handoffs = [
            handoff(
                other,
                on_handoff=lambda _context: log.append("on_handoff"),
                input_filter=rng.choice([None, remove_all_tools]),
                nest_handoff_history=rng.choice([None, None, True]),
            )
            for other in team
        ]

    def last_few(data):
        data.model_data.input = data.model_data.input[-5:]
        return data.model_data

    try:
        result = asyncio.run(run(team[0], RunConfig(call_model_input_filter=rng.choice([None, last_few]))))
    except (InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered) as error:
        return type(error), log.count("screen")
    return result, sorted(log), [[call.input for call in agent.model.calls] for agent in team]


@pytest.mark.parametrize("seed", SEEDS)
def test_openai_agents_have_the_same_calls_guardrails_and_items(policy, seed):
    async def plain(first, config):
        result = await Runner.run(first, "Go.", run_config=config, max_turns=None)
        return result.final_output, result.to_input_list(mode="normalized")

    async def under_moot(first, config):
        result = await run_team(first, "Go.", policy, run_config=config)
        return result.final_output, result.items

    assert agents_run(seed, under_moot) == agents_run(seed, plain)


async def chat_run(seed, policy):
    rng, log = random.Random(seed), []

    def work(n: int) -> int:
        log.append(n)
        return 1 // n

    def member(name):
        replies = [rng.choice([f"{name} STOP", ("work", f'{{"n": {rng.randint(0, 3)}}}')]) for _ in range(3)]
        assistant = AssistantAgent(name, Client(*replies), tools=[work], reflect_on_tool_use=False)
        nested = RoundRobinGroupChat(
            [Scripted(f"{name}1", "One."), Scripted(f"{name}2", "Two.")], name=name, max_turns=2
        )
        return rng.choice(
            [assistant, assistant, nested, Scripted(name, "{n}?", to=rng.choice(["user", *NAMES.replace(name, "")]))]
        )

    def select(thread):
        others = [name for name in NAMES if name != thread[-1].source[0]]
        return getattr(thread[-1], "target", others[(len(thread) * seed) % 3])

    agents, stop = list(map(member, NAMES)), HandoffTermination("user") | MaxMessageTermination(6)
    options = {"selector_func": select, "termination_condition": stop, "max_turns": rng.choice([None, 1, 3])}
    if policy:
        moderator = Moderator(agents, policy=policy, pick=lambda _options, thread: select(thread))
        options |= {"selector_func": moderator.select, "termination_condition": moderator | stop}
    team, seen = SelectorGroupChat(agents, Client("a"), **options), []
    for task in ("Go.", HandoffMessage(source="user", target="b", content="Yes."), "More."):
        result = await team.run(task=task)
        seen.append((result.stop_reason, [(m.source, m.type, m.to_text()) for m in result.messages]))
    return log, seen, re.sub(r"'(id|created_at)': '.*?'", "", str(await team.save_state()))


@pytest.mark.parametrize("seed", SEEDS)
def test_an_autogen_team_has_the_same_calls_pauses_and_state(policy, seed):
    assert asyncio.run(chat_run(seed, policy)) == asyncio.run(chat_run(seed, None))


def test_concurrent_runs_are_stored_apart(write, tmp_path):
    policy = write(
        "p.lp", "policy_team(a).  next(speak(a)) :- not last_speaker(_).  next(conclude) :- last_speaker(a)."
    )
    graph = StateGraph(MessagesState).add_node("a", lambda state: {"messages": [("ai", state["messages"][0].content)]})

    async def all_at_once(recorder):
        app = routed(graph, policy, recorder=recorder).compile()

        def in_autogen(words):
            agents = [Scripted("a", words), Scripted("idle")]
            return moderated(agents, Moderator(agents[:1], policy=policy, recorder=recorder))[0].run(task="Go.")

        starts = [
            lambda words: app.ainvoke({"messages": [words]}),
            lambda words: asyncio.to_thread(app.invoke, {"messages": [words]}),
            lambda words: run_team(Agent("a", model=responses(words)), "Go.", policy, recorder=recorder),
            in_autogen,
        ]
        await asyncio.gather(*(starts[n % 4](f"customer {n}") for n in range(200)))

    with open_store(tmp_path / "s.db") as store, recording(store) as recorder:
        asyncio.run(all_at_once(recorder))
        runs = [(run.outcome, [turn.text for turn in store.read(run.id).turns]) for run in store.discussions()]
    assert sorted(runs) == sorted(("concluded", [f"customer {n}", "The run concludes."]) for n in range(200))
