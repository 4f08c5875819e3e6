import asyncio
import operator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Annotated, TypedDict

import pytest
from chat_models import Chat
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, RetryPolicy, Send, interrupt
from pydantic import BaseModel

from moot.engine import BadInput, MootWarning
from moot.llm_bridge.apps.porting import ported
from moot.llm_bridge.langgraph import routed

pytestmark = pytest.mark.slow

RETRY = """
policy_team(coder; tester).  policy_signal(tester, failed).  policy_state(retries, 0..2).  state_starts(retries, 0).
next(speak(coder)) :- not last_speaker(_).
next(speak(tester)) :- last_speaker(coder).
next(conclude) :- last_speaker(tester), not signalled(failed).
next(speak(coder)) :- signalled(failed), state(retries, N), N < 2.
%! The tests have failed three times.
next(escalate) :- signalled(failed), state(retries, 2).
state_becomes(retries, N + 1) :- signalled(failed), state(retries, N), N < 2.
"""
REVIEW = """
policy_team(coder; tester).  policy_signal(tester, says("APPROVE"); tester, tool("merge")).
next(speak(coder)) :- not last_speaker(_).
next(speak(tester)) :- last_speaker(coder).
next(conclude) :- signalled(_).
next(escalate) :- last_speaker(tester), not signalled(_).
"""
FREE = """
policy_team(coder; tester).
next(speak(coder)) :- not last_speaker(_).
next_among(speak(tester); conclude) :- last_speaker(coder).
next(conclude) :- last_speaker(tester).
"""


class Work(TypedDict):
    bugs: int
    log: Annotated[list, operator.add]


class WorkModel(BaseModel):
    bugs: int
    log: Annotated[list, operator.add] = []


@dataclass
class WorkData:
    bugs: int
    log: Annotated[list, operator.add]


def bugs(state):
    return state["bugs"] if isinstance(state, dict) else state.bugs


def failing(node, state):
    return ["failed"] if node == "tester" and bugs(state) > 0 else []


def work(schema=Work, coder=None, **options):
    graph = StateGraph(schema, **options)
    graph.add_node("coder", coder or (lambda state: {"bugs": bugs(state) - 1, "log": ["coder"]}))
    return graph.add_node("tester", lambda state: {"log": ["tester"]}).add_edge(START, "coder")


def thread(name):
    return {"configurable": {"thread_id": name}}


@pytest.mark.parametrize("schema", [Work, WorkModel, WorkData])
def test_a_policy_routes_any_kind_of_state_in_sync_and_async(write, schema):
    app = routed(work(schema), write("p.lp", RETRY), signals=failing).compile()
    done, stuck = app.invoke({"bugs": 2, "log": []}), asyncio.run(app.ainvoke({"bugs": 9, "log": []}))
    assert (done["log"], done["moot"]["outcome"]) == (["coder", "tester"] * 2, "concluded")
    assert (stuck["log"], stuck["moot"]["because"]) == (["coder", "tester"] * 3, "The tests have failed three times.")
    assert set(done) == {"bugs", "log", "moot"}


def test_threads_share_nothing_and_a_new_input_is_a_new_run(write):
    app = routed(work(), write("p.lp", RETRY), signals=failing).compile(InMemorySaver())

    def turns(n):
        return len(app.invoke({"bugs": n % 4 + 1}, thread(n))["moot"]["turns"]) - 1

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(turns, [*range(8)])) == [2, 4, 6, 6] * 2
    assert turns(3) == 6


def test_an_interrupt_keeps_the_count_even_in_a_graph_that_is_made_anew(write):
    def coder(state):
        return {"log": [interrupt("May I?")]}

    policy, saver = write("p.lp", RETRY), InMemorySaver()
    state, asked = {"bugs": 1}, 0
    while "__interrupt__" in (
        result := routed(work(coder=coder), policy, signals=failing).compile(saver).invoke(state, thread(1))
    ):
        state, asked = Command(resume="yes"), asked + 1
    assert (asked, result["moot"]["outcome"]) == (3, "escalated")


def test_a_person_may_edit_the_state_at_a_pause(write):
    graph = routed(work(), write("p.lp", RETRY), signals=failing)
    app = graph.compile(InMemorySaver(), interrupt_before=["tester"])
    app.invoke({"bugs": 9}, thread(1))
    app.update_state(thread(1), {"bugs": 0})
    result = app.invoke(None, thread(1))
    assert (result["log"], result["moot"]["outcome"]) == (["coder", "tester"], "concluded")


def test_a_node_keeps_its_context_and_its_retries(write):
    calls = []

    async def coder(state, runtime: Runtime[dict]):
        calls.append(runtime.context["who"])
        if len(calls) == 1:
            raise ConnectionError
        return {}

    graph = work(coder=coder, context_schema=dict)
    graph.nodes["coder"].retry_policy = RetryPolicy(initial_interval=0, jitter=False)
    app = routed(graph, write("p.lp", RETRY), signals=failing).compile()
    asyncio.run(app.ainvoke({"bugs": 0}, context={"who": "me"}))
    assert calls == ["me", "me"]


@pytest.mark.parametrize("nested", [False, True])
@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (AIMessage("I APPROVE."), "concluded"),
        (("ai", "I DISAPPROVE."), "escalated"),
        (AIMessage("", tool_calls=[{"name": "merge", "args": {}, "id": "1"}]), "concluded"),
    ],
)
def test_signals_come_from_the_turns_own_messages(write, reply, outcome, nested):
    def tester(state):
        return {"messages": [reply]}

    if nested:
        tester = StateGraph(MessagesState).add_node("inner", tester).add_edge(START, "inner").compile()
    graph = StateGraph(MessagesState).add_node("coder", lambda state: {"messages": AIMessage("Please APPROVE.")})
    app = routed(graph.add_node("tester", tester), write("p.lp", REVIEW)).compile()
    assert app.invoke({"messages": ["Say APPROVE."]})["moot"]["outcome"] == outcome
    assert [name for name, _ in app.get_subgraphs()] == ["tester"] * nested


def test_the_graphs_own_router_makes_a_free_pick(write):
    async def wanted(state):
        return state["bugs"] > 0

    graph = work().add_conditional_edges("coder", wanted, {True: "tester", False: END})
    app = routed(graph, write("p.lp", FREE)).compile()
    assert [asyncio.run(app.ainvoke({"bugs": n}))["log"] for n in (1, 2)] == [["coder"], ["coder", "tester"]]


def test_a_subgraphs_jump_is_only_a_wish(write):
    def jump(state):
        return Command(update={"log": ["inner"]}, goto="coder", graph=Command.PARENT)

    inner = StateGraph(Work).add_node("inner", jump).add_edge(START, "inner").compile()
    with pytest.warns(MootWarning, match="the pick 'coder' is none of tester and conclude; taking tester"):
        assert routed(work(coder=inner), write("p.lp", FREE)).compile().invoke({"bugs": 0})["log"] == [
            "inner",
            "tester",
        ]


def test_a_picker_is_offered_only_what_is_allowed(write):
    offers = []

    def pick(options, state):
        offers.append(options)
        return options[-1]

    assert routed(work(), write("p.lp", FREE), pick=pick).compile().invoke({"bugs": 1})["log"] == ["coder"]
    assert offers == [["tester", "conclude"]]


def test_what_the_policy_cannot_route_is_refused(write):
    with pytest.raises(BadInput, match="the signal failed of tester cannot be read from a message"):
        routed(work(), write("p.lp", RETRY))
    with pytest.raises(BadInput, match="tster is on the policy's team, and is no agent here; did you mean tester"):
        routed(work(), write("p.lp", FREE.replace("tester", "tster")))
    with pytest.raises(BadInput, match="broken is not a signal"):
        routed(work(), write("p.lp", RETRY), signals=lambda *_: ["broken"]).compile().invoke({"bugs": 1})
    with pytest.raises(BadInput, match="coder starts the parallel branches coder and tester"):
        routed(work().add_edge("coder", "tester").add_edge("coder", "coder"), write("p.lp", FREE))


@pytest.mark.parametrize("items", ["a", "abc"])
def test_sends_to_one_node_keep_their_payloads_and_are_one_turn(write, items):
    graph = StateGraph(Work).add_node("coder", lambda state: Command(goto=[Send("tester", item) for item in items]))
    graph.add_node("tester", lambda item: {"log": [item]})
    result = routed(graph, write("p.lp", RETRY), signals=failing).compile().invoke({"bugs": 0})
    assert (result["log"], len(result["moot"]["turns"])) == (list(items), 3)


def test_an_agent_with_calls_in_parallel_is_routed(write):
    policy = "policy_team(model; tools).  next_among(speak(model; tools); conclude)."
    agent = create_agent(
        Chat(replies=[[("bugs", {"state": {"bugs": n}}) for n in (1, 2)], "Done."]),
        [tool("bugs", description="Count.")(bugs)],
    )
    result = routed(agent, write("p.lp", policy)).compile().invoke({"messages": ["Go."]})
    assert [message.content for message in result["messages"]] == ["Go.", "", "1", "2", "Done."]
    assert [turn["speaker"] for turn in result["moot"]["turns"]] == ["model", "tools", "model", None]


def test_a_routed_graph_may_have_timeouts_be_a_node_of_another_and_be_drawn(write):
    async def step(state):
        return {"log": ["inner"]}

    inner = StateGraph(Work).add_node("coder", step).add_node("tester", step).set_node_defaults(timeout=30)
    inner = routed(inner.add_edge("coder", "tester"), write("p.lp", FREE)).compile()
    app = routed(work(coder=inner), write("p.lp", FREE)).compile()
    result = asyncio.run(app.ainvoke({"bugs": 0}))
    assert (result["log"], len(result["moot"]["turns"])) == (["inner", "inner"], 2)
    assert ("coder", "tester") in {(edge.source, edge.target) for edge in app.get_graph().edges}


class Tries(TypedDict, total=False):
    tally: dict


def test_a_port_follows_what_each_turn_did_to_the_state():
    model = Chat(replies=["Count.", "Skip.", "Count."])

    def attempt(state):
        tally = state.get("tally", {"n": 0})
        if model.invoke("Well?").content == "Count.":
            tally["n"] += 1
        return {"tally": tally}

    def again(state):
        return END if state["tally"]["n"] >= 2 else "attempt"

    graph = StateGraph(Tries).add_node(attempt).add_edge(START, "attempt").add_conditional_edges("attempt", again)
    result = routed(graph, ported(graph, {"tally": {"n": 0}})).compile().invoke({"tally": {"n": 0}})
    first, second, third, last = (turn["signals"] for turn in result["moot"]["turns"])
    assert (result["tally"], result["moot"]["outcome"], last) == ({"n": 2}, "concluded", [])
    assert first == third != second
