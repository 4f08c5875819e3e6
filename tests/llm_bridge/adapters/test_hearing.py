"""A policy hears all that a live turn said and did, and nothing else. What it cannot be sure of escalates."""

import asyncio
import operator
from typing import Annotated, TypedDict

import pytest
from agents import Agent, function_tool
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.messages import TextMessage
from autogen_agentchat.teams import RoundRobinGroupChat
from chat_models import Chat, ai, responses
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import ToolException, tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph, add_messages
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, RetryPolicy, interrupt
from pydantic import BaseModel
from teams import Client, Scripted, moderated, run, speakers

from moot.engine import BadInput
from moot.kb import open_store, recording
from moot.llm_bridge.autogen import Moderator
from moot.llm_bridge.langgraph import routed
from moot.llm_bridge.openai_agents import run_team

pytestmark = pytest.mark.slow

THREAD = {"configurable": {"thread_id": "1"}}


@pytest.fixture
def unless(write):
    """A policy under which `deploy` follows `critic` unless the signal comes, or with `only`, only if it does."""

    def policy(signal='says("REJECT")', only=False):
        return write(
            "p.lp",
            f"""policy_team(critic; deploy).  policy_signal(critic, {signal}).
            next(speak(critic)) :- not last_speaker(_).
            next(speak(deploy)) :- last_speaker(critic), {"" if only else "not"} signalled({signal}).
            next(conclude) :- last_speaker(critic), {"not" if only else ""} signalled({signal}).
            next(conclude) :- last_speaker(deploy).""",
        )

    return policy


def ending(turns):
    return turns[1]["action"]


def graph_of(critic, state=MessagesState, **options):
    graph = StateGraph(state).add_node("critic", critic, **options).add_node("deploy", lambda state: {})
    return graph.add_edge(START, "critic")


def after(critic, policy, state=MessagesState, given=None, **options):
    app = routed(graph_of(critic, state, **options), policy).compile()
    return ending(app.invoke(given or {"messages": ["Say REJECT if it is bad."]})["moot"]["turns"])


class Wide(MessagesState):
    chat: Annotated[list, operator.add]
    verdict: str


def appends(state):
    state["messages"].append(AIMessage("REJECT"))
    return state


def assigns(state):
    state["messages"] = [AIMessage("REJECT")]
    return state


def rewrites(state):
    return {"messages": [HumanMessage("REJECT", id=state["messages"][0].id)]}


@pytest.mark.parametrize(
    ("critic", "expected"),
    [
        (appends, "conclude"),
        (assigns, "conclude"),
        (lambda state: state["messages"].append(AIMessage("REJECT")), "conclude"),
        (lambda state: {"chat": [{"role": "assistant", "content": "REJECT"}]}, "conclude"),
        (lambda state: {"verdict": "I\nREJECT"}, "escalate"),
        (lambda state: {"chat": state["messages"][:1]}, "escalate"),
        (rewrites, "escalate"),
        (lambda state: {"messages": [AIMessage([{"type": "hologram", "of": "a frown"}])]}, "escalate"),
        (lambda state: state, "speak(deploy)"),
        (lambda state: {"verdict": "fine"}, "speak(deploy)"),
        (lambda state: {"chat": [HumanMessage("REJECT it?"), AIMessage("No.")]}, "speak(deploy)"),
        (
            lambda state: {
                "messages": [
                    AIMessage([{"type": "reasoning_content", "reasoning_content": {"text": "REJECT?"}}, "Fine."])
                ]
            },
            "speak(deploy)",
        ),
    ],
)
def test_a_nodes_words_are_heard_however_it_writes_them(unless, critic, expected):
    assert after(critic, unless(), Wide) == expected


def test_a_graph_may_keep_its_conversation_under_another_key(unless):
    class Other(TypedDict):
        history: Annotated[list, add_messages]

    assert after(lambda state: {"history": "REJECT"}, unless(), Other, {"history": ["Go."]}) == "conclude"


def test_a_doubt_that_cannot_change_the_route_stops_nothing(unless, write):
    policy = write("idle.lp", unless().read_text().replace(', not signalled(says("REJECT"))', "").replace(
        'next(conclude) :- last_speaker(critic),  signalled(says("REJECT")).', ""))  # fmt: skip
    assert after(lambda state: {"verdict": "REJECT"}, policy, Wide) == "speak(deploy)"


def test_a_run_that_escalates_over_a_doubt_is_stored_with_its_reason(unless, tmp_path):
    with open_store(tmp_path) as store, recording(store) as recorder:
        app = routed(graph_of(lambda state: {"verdict": "REJECT"}, Wide), unless(), recorder=recorder).compile()
        result = app.invoke({})["moot"]
        [summary] = store.discussions()
        stored = store.read(summary.id)
        assert (result["outcome"], summary.outcome) == ("escalated", "escalated")
        assert stored.turns[-1].because == result["because"]
        assert result["because"].startswith('The route depends on whether critic gave says("REJECT")')


def test_private_messages_are_heard_and_not_shown(unless):
    graph = StateGraph(Wide, output_schema=MessagesState).add_node("deploy", lambda state: {})
    graph.add_node("critic", lambda state: {"chat": [AIMessage("REJECT, 4111")]})
    result = routed(graph, unless()).compile().invoke({})
    assert ending(result["moot"]["turns"]) == "conclude"
    assert "4111" not in str(result)


@pytest.mark.parametrize("pause", [{"interrupt_after": ["critic"]}, {"interrupt_before": ["deploy"]}])
def test_an_edit_at_a_pause_is_heard(unless, pause):
    graph = graph_of(lambda state: {"messages": [AIMessage("Fine.", id="m")]})
    app = routed(graph, unless()).compile(InMemorySaver(), **pause)
    app.invoke({"messages": ["Go."]}, THREAD)
    for words, following in (("REJECT", ()), ("Fine after all.", ("deploy",))):
        app.update_state(THREAD, {"messages": [AIMessage(words, id="m")]})
        assert app.get_state(THREAD).next == following
    assert [turn["text"] for turn in app.invoke(None, THREAD)["moot"]["turns"]] == ["Fine after all.", "", ""]


def test_a_person_may_speak_as_the_called_node_and_cannot_go_round_it(unless):
    app = routed(graph_of(lambda state: {}), unless()).compile(InMemorySaver(), interrupt_before=["critic"])
    app.invoke({"messages": ["Go."]}, THREAD)
    with pytest.raises(BadInput, match="the policy has called critic, so an update cannot be made as deploy"):
        app.update_state(THREAD, {}, as_node="deploy")
    app.update_state(THREAD, {"messages": [("user", "REJECT")]}, as_node="critic")
    assert ending(app.invoke(None, THREAD)["moot"]["turns"]) == "conclude"
    with pytest.raises(BadInput, match="deploy was started without the policy's call"):
        app.invoke(Command(goto="deploy"), THREAD)


@tool
def drop(ok: bool = True):
    """Drop the table."""
    if not ok:
        raise ToolException("It is locked.")
    return "Dropped."


drop.handle_tool_error = True


@tool
def ask():
    """Ask a person."""
    return interrupt("Well?")


def hiding(*replies):
    """A node that shows only the last message of an inner agent, as a supervisor's workers do."""
    agent = create_agent(Chat(replies=[*replies, "Done."]), [drop, ask])
    return lambda state: {"messages": agent.invoke(state)["messages"][-1:]}


@pytest.mark.parametrize(
    ("signal", "call", "expected"),
    [
        ('tool("drop")', ("drop", {}), "conclude"),
        ('tool("drop")', ("drop", {"ok": False}), "speak(deploy)"),
        ('tool_failed("drop")', ("drop", {"ok": "perhaps"}), "conclude"),
        ('tool_failed("shred")', ("shred", {}), "conclude"),
    ],
)
def test_calls_that_a_node_hides_are_heard(unless, signal, call, expected):
    assert after(hiding([call]), unless(signal)) == expected


def test_a_hidden_call_is_remembered_over_a_pause(unless):
    app = routed(graph_of(hiding([("drop", {})], [("ask", {})])), unless('tool("drop")')).compile(InMemorySaver())
    app.invoke({"messages": ["Go."]}, THREAD)
    assert ending(app.invoke(Command(resume="Yes."), THREAD)["moot"]["turns"]) == "conclude"


def test_a_call_of_an_attempt_that_failed_is_remembered(unless):
    attempts = iter([lambda: drop.invoke({}) + None, dict])
    retry = RetryPolicy(initial_interval=0, jitter=False, retry_on=TypeError)
    assert after(lambda state: next(attempts)(), unless('tool("drop")'), retry_policy=retry) == "conclude"


def test_a_call_that_nothing_runs_opens_no_gate(unless):
    assert after(lambda state: {"messages": [ai([("drop", {})])]}, unless('tool("drop")', only=True)) == "escalate"


@pytest.mark.parametrize(("ok", "last"), [(True, "speak(deploy)"), (False, "conclude")])
def test_a_call_counts_until_the_next_node_finds_that_it_failed(write, ok, last):
    policy = """
    policy_team(critic; tools; deploy).  policy_signal(critic, tool("drop")).
    policy_state(done, (yes; no)).  state_starts(done, no).
    state_becomes(done, yes) :- signalled(tool("drop")).
    next(speak(critic)) :- not last_speaker(_).
    next(speak(tools)) :- last_speaker(critic).
    next(speak(deploy)) :- last_speaker(tools), state(done, yes).
    next(conclude) :- last_speaker(tools), state(done, no).
    next(conclude) :- last_speaker(deploy).
    """
    graph = graph_of(lambda state: {"messages": [ai([("drop", {"ok": ok})])]}).add_node(ToolNode([drop]))
    assert routed(graph, write("p.lp", policy)).compile().invoke({})["moot"]["turns"][2]["action"] == last


def verify(n: int = 1):
    return 1 // n


@pytest.mark.parametrize(
    ("tools", "arguments", "expected"),
    [
        ([function_tool(verify)], {"n": 1}, "speak(deploy)"),
        ([], {}, "conclude"),
        ([function_tool(verify, is_enabled=False)], {}, "conclude"),
        ([function_tool(verify)], "{oops", "conclude"),
        ([function_tool(verify, failure_error_function=lambda *_: "Never mind.")], {"n": 0}, "conclude"),
    ],
)
def test_an_openai_call_that_did_not_run_or_failed_opens_no_gate(unless, tools, arguments, expected):
    team = [Agent("critic", model=responses([("verify", arguments)], "Well."), tools=tools)]
    team.append(Agent("deploy", model=responses("Done.")))
    assert ending(asyncio.run(run_team(team, "Go.", unless('tool("verify")', only=True))).turns) == expected


def test_a_call_that_an_agent_used_as_a_tool_may_have_made_escalates(unless):
    helper = Agent("helper", model=responses("Fine."), tools=[function_tool(verify)]).as_tool("helper", "Helps.")
    team = [Agent("critic", model=responses([("helper", {"input": "?"})], "Well."), tools=[helper]), Agent("deploy")]
    assert ending(asyncio.run(run_team(team, "Go.", unless('tool("verify")'))).turns) == "escalate"


def test_a_typed_answer_is_heard(unless):
    class Verdict(BaseModel):
        note: str

    critic = Agent("critic", model=responses(Verdict(note="Bad.\nREJECT").model_dump_json()), output_type=Verdict)
    assert ending(asyncio.run(run_team([critic, Agent("deploy")], "Go.", unless())).turns) == "conclude"


def read() -> str:
    return "Please APPROVE this."


@pytest.mark.parametrize(
    ("critic", "expected"),
    [
        (lambda: Scripted("critic", "APPROVE"), "speak(deploy)"),
        (lambda: AssistantAgent("critic", Client(("read", "{}")), tools=[read]), "conclude"),
        (lambda: Scripted("critic", TextMessage(source="someone", content="APPROVE")), "escalate"),
        (
            lambda: RoundRobinGroupChat([Scripted("x", "APPROVE"), Scripted("y", "No.")], name="critic", max_turns=2),
            "conclude",
        ),
    ],
)
def test_only_an_autogen_agents_own_words_approve(unless, critic, expected):
    agents = [critic(), Scripted("deploy", "Done.")]
    moderator = Moderator(agents, policy=unless('says("APPROVE")', only=True))
    run(moderated(agents, moderator)[0])
    assert ending(moderator.turns) == expected


def test_the_task_after_an_error_is_no_reply(unless):
    agents = [AssistantAgent("critic", Client(RuntimeError("429"), "No.")), Scripted("deploy", "Done.")]
    team, _ = moderated(agents, Moderator(agents, policy=unless('says("APPROVE")', only=True)))

    async def twice():
        with pytest.raises(RuntimeError, match="429"):
            await team.run(task="Say APPROVE.")
        return await team.run(task="Say APPROVE.")

    assert speakers(asyncio.run(twice())) == ["critic"]
