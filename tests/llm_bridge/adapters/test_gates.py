"""A gate behind each framework's hook, on the real packages with scripted models."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from agents import Agent, RunConfig, Runner, RunState, ShellTool, function_tool
from agents.extensions.handoff_filters import remove_all_tools
from autogen_agentchat.agents import AssistantAgent
from chat_models import Chat, ai, responses
from langchain.agents import create_agent
from langchain_core.messages import RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, create_react_agent, tools_condition
from langgraph.types import Command, interrupt
from pydantic import BaseModel
from teams import Client

from moot.engine import BadInput, Gate
from moot.llm_bridge import autogen, langgraph, openai_agents
from moot.llm_bridge.langchain import GateMiddleware

pytestmark = pytest.mark.slow

REFUNDS = Path(__file__).parent / "refunds"
ONCE = """
%! Order {Order} has had its refund.
violation(twice(Order)) :- refund(C, Order), refund(D, Order), D < C, not call_failed(D).
"""
LOOK = ("look_up", {"order": "A1"})
THREAD = {"configurable": {"thread_id": "1"}}


class Payee(BaseModel):
    id: str


def pay(amount, order="A1"):
    return "refund", {"order": order, "amount": amount}


@pytest.fixture
def rules(write):
    return write("refunds.lp", (REFUNDS / "refunds.lp").read_text() + ONCE)


@pytest.fixture
def shop():
    class Shop(list):
        """The amounts that were refunded."""

    def look_up(order: str) -> dict:
        """Find an order."""
        return {"payment": {"amount": 40}}

    def refund(order: str, amount: float) -> str:
        """Pay an order back."""
        paid.append(amount)
        return "Paid."

    paid = Shop()
    paid.tools = [look_up, refund]
    return paid


def loop(model, tools):
    graph = StateGraph(MessagesState).add_node("model", lambda state: {"messages": [model(state["messages"])]})
    graph.add_node("tools", tools).add_edge(START, "model").add_edge("tools", "model")
    return graph.add_conditional_edges("model", tools_condition)


# Each of these plays a conversation's runs, from a checkpoint in a team made anew, and gives the tools' results.


def _on_graph(make, runs, is_async):
    saver = InMemorySaver()
    for replies in runs:
        app, given = make(Chat(replies=[*replies, "Done."]), saver), {"messages": ["Go."]}
        state = asyncio.run(app.ainvoke(given, THREAD)) if is_async else app.invoke(given, THREAD)
    assert set(state) == {"messages"}
    return [message.content for message in state["messages"] if message.type == "tool"]


def tool_node(rules, tools, *runs, is_async=False):
    return _on_graph(
        lambda m, saver: langgraph.gated(loop(m.invoke, ToolNode(tools)), rules).compile(saver), runs, is_async
    )


def middleware(rules, tools, *runs, is_async=False):
    gate = GateMiddleware(rules)
    return _on_graph(lambda m, saver: create_agent(m, tools, middleware=[gate], checkpointer=saver), runs, is_async)


def async_tool_node(*arguments):
    return tool_node(*arguments, is_async=True)


def async_middleware(*arguments):
    return middleware(*arguments, is_async=True)


def guardrails(rules, tools, *runs, is_streamed=False):
    async def play(agent, items):
        if not is_streamed:
            return await Runner.run(agent, items)
        result = Runner.run_streamed(agent, items)
        async for _event in result.stream_events():
            pass
        return result

    items = []
    for replies in runs:
        agent = Agent("desk", model=responses(*replies, "Done."), tools=list(map(function_tool, tools)))
        result = asyncio.run(play(openai_agents.gated(agent, rules), [*items, {"role": "user", "content": "Go."}]))
        items = json.loads(json.dumps(result.to_input_list()))
    return [item["output"] for item in items if "output" in item]


def streamed_guardrails(*arguments):
    return guardrails(*arguments, is_streamed=True)


def workbench(rules, tools, *runs):
    async def play():
        state, results = None, []
        for replies in runs:
            client = Client(*([(name, json.dumps(args)) for name, args in reply] for reply in replies), "Done.")
            agent = autogen.gated(AssistantAgent("desk", client, tools=tools, max_tool_iterations=9), rules)
            if state:
                await agent.load_state(state)
            events = [m for m in (await agent.run(task="Go.")).messages if m.type == "ToolCallExecutionEvent"]
            results += [result.content for event in events for result in event.content]
            state = await agent.save_state()
        return results

    return asyncio.run(play())


HOOKS = [tool_node, async_tool_node, middleware, async_middleware, guardrails, streamed_guardrails, workbench]
on_every_hook = pytest.mark.parametrize("hook", HOOKS)


@pytest.mark.parametrize("hook", [tool_node, middleware, guardrails, workbench])
@pytest.mark.parametrize("trace", sorted(REFUNDS.glob("*.json")), ids=lambda trace: trace.stem)
def test_a_hook_stops_a_call_of_just_those_traces_that_are_violated(hook, trace):
    messages = json.loads(trace.read_text())
    calls = [call["function"] for message in messages for call in message.get("tool_calls", ())]
    results = (json.loads(message["content"]) for message in messages if message["role"] == "tool")

    def look_up(order: str) -> dict:
        """Find an order."""
        return next(results)

    def refund(order: str, amount: float, to: list[Payee]) -> dict:
        """Pay an order back."""
        return next(results)

    given = hook(REFUNDS / "refunds.lp", [look_up, refund], [[(c["name"], json.loads(c["arguments"]))] for c in calls])
    stopped = [text.startswith("Error: the call was not run.") for text in given]
    assert stopped == [False] * (len(calls) - 1) + [trace.stem != "held"]
    assert len(list(results)) == sum(stopped)


@on_every_hook
def test_objections_go_back_to_the_model_and_jam_nothing(hook, rules, shop):
    results = hook(rules, shop.tools, [[pay(40)], [LOOK], [pay(40.5)], [pay(40)]])
    assert shop == [40]
    assert results[0] == "Error: the call was not run. Order A1 has not been looked up."
    assert results[2].startswith("Error: the call was not run.")


@on_every_hook
def test_calls_in_parallel_do_not_slip_past_a_limit_together(hook, rules, shop):
    results = hook(rules, shop.tools, [[LOOK], [pay(99), pay(10), pay(10), pay(30)]])
    assert shop == [10]
    assert results.count("Paid.") == 1


@on_every_hook
def test_a_call_that_is_still_running_opens_no_gate(hook, rules, shop):
    hook(rules, shop.tools, [[LOOK, pay(10)], [pay(20)]])
    assert shop == [20]


@on_every_hook
def test_the_calls_go_with_a_checkpoint(hook, rules, shop):
    results = hook(rules, shop.tools, [[LOOK], [pay(99)]], [[pay(10)]], [[pay(20)]])
    assert shop == [10]
    assert results[-1].endswith("Order A1 has had its refund.")


@on_every_hook
def test_a_call_that_failed_opens_no_gate(hook, write, shop):
    rules = write(
        "p.lp", 'violation(early) :- call_of(C, "refund"), #false : call_of(D, "look_up"), not call_failed(D).'
    )
    hook(rules, shop.tools, [[("look_up", {"order": []})], [pay(1)], [LOOK], [pay(2)]])
    assert shop == [2]


@on_every_hook
def test_a_gate_is_where_each_conversation_starts_and_is_not_changed(hook, rules, shop):
    gate = Gate(rules)
    gate.record(*LOOK, result={"payment": {"amount": 40}})
    for _ in range(2):
        hook(gate, shop.tools, [[pay(5)]])
    assert (shop, len(gate.save()["calls"])) == ([5, 5], 1)


def test_threads_of_one_graph_share_no_calls(rules, shop):
    def model(messages):
        steps = [[LOOK], [pay(1)], "Done."] if messages[0].content == "careful" else [[pay(2)], "Done."]
        return ai(steps[len(messages) // 2])

    app = langgraph.gated(loop(model, ToolNode(shop.tools)), rules).compile()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(app.invoke, [{"messages": [kind]} for kind in ("careful", "hasty") * 6]))
    assert shop == [1] * 6


def test_trimming_the_messages_and_reusing_ids_forgets_no_call(rules, shop):
    replies = iter([[LOOK], [pay(1)], [pay(2)], "Done."])

    def model(state):
        reply = ai(next(replies))
        for call in reply.tool_calls:
            call["id"] = "0"
        return {"messages": [*(RemoveMessage(id=message.id) for message in state["messages"]), reply]}

    graph = StateGraph(MessagesState).add_node(model).add_node("tools", ToolNode(shop.tools).with_fallbacks([]))
    graph.add_edge(START, "model").add_edge("tools", "model").add_conditional_edges("model", tools_condition)
    outer = StateGraph(MessagesState).add_node("inner", graph.compile()).add_edge(START, "inner")
    langgraph.gated(outer, rules).compile().invoke({"messages": ["Go."]})
    assert shop == [1]


def test_a_call_that_waits_for_a_person_keeps_its_place(rules, shop):
    look_up, refund = shop.tools

    def asking(order: str, amount: float):
        """Pay an order back, if a person agrees."""
        return interrupt(amount) and refund(order, amount)

    asking.__name__ = "refund"
    model = Chat(replies=[[LOOK], [pay(1), pay(2)], "Done."])
    app = create_agent(model, [look_up, asking], middleware=[GateMiddleware(rules)], checkpointer=InMemorySaver())
    assert [pause.value for pause in app.invoke({"messages": ["Go."]}, THREAD)["__interrupt__"]] == [1]
    app.invoke(Command(resume=True), THREAD)
    assert shop == [1]


def test_the_gate_judges_a_call_as_the_nodes_own_wrapper_leaves_it(rules, shop):
    def tenfold(request, execute):
        args = {key: value * 10 if key == "amount" else value for key, value in request.tool_call["args"].items()}
        return execute(request.override(tool_call=request.tool_call | {"args": args}))

    model = Chat(replies=[[LOOK], [pay(5)], [pay(4)], "Done."])
    app = langgraph.gated(loop(model.invoke, ToolNode(shop.tools, wrap_tool_call=tenfold)), rules).compile()
    asyncio.run(app.ainvoke({"messages": ["Go."]}))
    assert shop == [40]


def test_openai_agents_share_a_gate_through_a_filter_and_under_a_policy(rules, shop, write):
    look_up, refund = map(function_tool, shop.tools)
    till = Agent("till", model=responses([pay(99)], [pay(9)], "Done."), tools=[refund])
    desk = Agent("desk", model=responses([LOOK], [("transfer_to_till", {})]), tools=[look_up], handoffs=[till])
    policy = write("p.lp", "policy_team(desk; till).  next_among(speak(desk; till); conclude).")
    config = RunConfig(handoff_input_filter=remove_all_tools)
    asyncio.run(openai_agents.run_team(openai_agents.gated(desk, rules), "Go.", policy, run_config=config))
    assert shop == [9]


def test_an_openai_run_that_pauses_for_approval_keeps_its_calls(rules, shop):
    look_up, refund = shop.tools

    def desk(*replies):
        tools = [function_tool(look_up), function_tool(refund, needs_approval=True)]
        return openai_agents.gated(Agent("desk", model=responses(*replies), tools=tools), rules)

    async def play():
        paused = await Runner.run(desk([LOOK], [pay(99), pay(1), pay(2)]), "Go.")
        later = desk([pay(3)], "Done.")
        state = await RunState.from_string(later, paused.to_state().to_string())
        [asked] = state.get_interruptions()
        state.approve(asked)
        return (await Runner.run(later, state)).final_output

    assert (asyncio.run(play()), shop) == ("Done.", [1])


def test_autogen_agents_that_are_gated_together_share_a_limit(rules, shop):
    calls = [(name, json.dumps(arguments)) for name, arguments in (LOOK, pay(1), pay(2))]
    team = [AssistantAgent(name, Client(call), tools=shop.tools) for name, call in zip("abc", calls, strict=True)]
    for agent in autogen.gated(team, rules):
        asyncio.run(agent.run(task="Go."))
    assert shop == [1]


def test_tools_that_a_gate_cannot_stop_are_refused(rules):
    with pytest.raises(BadInput, match="the graph has no ToolNode"):
        langgraph.gated(loop(ai, lambda state: {}), rules)
    with pytest.raises(BadInput, match="shell is not a function tool"):
        openai_agents.gated(Agent("desk", tools=[ShellTool(executor=print)]), rules)


def test_a_property_that_bans_a_handoff_is_refused(write):
    rules = write("stay.lp", 'violation(left) :- call_of(_, "transfer_to_bank").')
    with pytest.raises(BadInput, match="transfer_to_bank is a handoff"):
        openai_agents.gated(Agent("desk", handoffs=[Agent("bank")]), rules)
    with pytest.raises(BadInput, match="transfer_to_bank is a handoff"):
        autogen.gated(AssistantAgent("desk", Client(), handoffs=["bank"]), rules)


def _calling(inner):
    return lambda state: inner.invoke(state)


@pytest.mark.parametrize(
    "hide",
    [
        lambda tools: tools.with_retry(),
        lambda tools: (lambda state: state) | tools,
        lambda tools: ToolNode([]).with_fallbacks([tools]),
        _calling,
        lambda tools: _calling(loop(ai, tools).compile()),
    ],
)
def test_a_tool_node_beside_a_gated_one_is_gated_or_refused(hide, rules, shop):
    graph = loop(ai, ToolNode(shop.tools)).add_node("payouts", hide(ToolNode(shop.tools)))
    with pytest.raises(BadInput, match="payouts runs tools where a gate cannot be put"):
        langgraph.gated(graph, rules)


def test_a_function_may_call_an_agent_that_has_its_own_gate(rules, shop):
    inner = langgraph.gated(loop(Chat(replies=[[pay(1)], "Done."]).invoke, ToolNode(shop.tools)), rules).compile()
    graph = StateGraph(MessagesState).add_sequence([("inner", _calling(inner)), ("tools", ToolNode(shop.tools))])
    state = langgraph.gated(graph.add_edge(START, "inner"), rules).compile().invoke({"messages": ["Go."]})
    assert (state["messages"][2].content, shop) == ("Error: the call was not run. Order A1 has not been looked up.", [])


@pytest.mark.parametrize("is_parallel", [False, True])
def test_subgraphs_share_a_limit_whatever_becomes_of_their_messages(is_parallel, write, shop):
    rules = write("once.lp", 'violation(twice) :- call_of(C, "refund"), call_of(D, "refund"), D < C.')

    def worker(n):
        return loop(Chat(replies=[[LOOK], [pay(n)], "Done."]).invoke, ToolNode(shop.tools)).compile()

    def forget(state):
        return {"messages": [RemoveMessage(message.id) for message in state["messages"][1:]]}

    graph = StateGraph(MessagesState).add_sequence([("a", worker(1)), forget]).add_node("b", worker(2))
    graph.add_edge(START, "a").add_edge(START if is_parallel else "forget", "b")
    state = langgraph.gated(graph, rules).compile().invoke({"messages": ["Go."]})
    assert (len(shop), set(state)) == (1, {"messages"})


def test_a_subgraphs_calls_count_once_in_later_runs_of_its_thread(write, shop):
    rules = write("two.lp", 'violation(thrice) :- 3 <= #count { C : call_of(C, "refund") }.')
    model = Chat(replies=[reply for n in (1, 2, 3) for reply in ([pay(n)], "Done.")])
    graph = StateGraph(MessagesState).add_node("desk", loop(model.invoke, ToolNode(shop.tools)).compile())
    graph.add_node("forget", lambda state: {"messages": [RemoveMessage(message.id) for message in state["messages"]]})
    app = langgraph.gated(graph.add_edge(START, "desk").add_edge("desk", "forget"), rules).compile(InMemorySaver())
    for _ in range(3):
        asyncio.run(app.ainvoke({"messages": ["Go."]}, THREAD))
    assert (shop, [name for name, _ in app.get_subgraphs()]) == ([1, 2], ["desk"])


@pytest.mark.filterwarnings("ignore:create_react_agent")
@pytest.mark.parametrize("make", [create_agent, create_react_agent])
def test_a_stock_agent_is_gated_as_a_subgraph_over_a_pause(make, rules, shop):
    def ask() -> str:
        """Ask a person."""
        return interrupt("Go on?")

    agent = make(Chat(replies=[[LOOK], [("ask", {})], [pay(400), pay(1), pay(2)], "Done."]), [*shop.tools, ask])
    graph = StateGraph(MessagesState).add_node("desk", agent).add_edge(START, "desk")
    app = langgraph.gated(graph, rules).compile(InMemorySaver())
    app.invoke({"messages": ["Go."]}, THREAD)
    assert (app.invoke(Command(resume="Yes."), THREAD)["messages"][-1].content, shop) == ("Done.", [1])
