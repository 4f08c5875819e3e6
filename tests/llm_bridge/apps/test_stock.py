"""The agents that libraries build: LangChain's, and the OpenAI SDK's. No model is called."""

import pytest
from agents import Agent, function_tool
from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from moot.llm_bridge import audit_app

pytestmark = pytest.mark.slow

MODEL = GenericFakeChatModel(messages=iter(()))


@tool
def look(query: str) -> str:
    """Look something up."""
    raise AssertionError("a tool was run")


def hands_to(heir):
    @tool(f"to_{heir}")
    def hand_over() -> Command:
        """Hand over."""
        return Command(goto=heir, graph=Command.PARENT)

    return create_agent(MODEL, [hand_over], middleware=[ModelCallLimitMiddleware(run_limit=2)])


def verdicts(app, **options):
    return {verdict.name: verdict.verdict for verdict in audit_app(app, **options).properties}


def test_an_agent_ends_when_its_model_chooses_or_at_its_limit():
    assert [loop.kind for loop in audit_app(create_agent(MODEL, [look])).loops] == ["open"]
    assert (
        audit_app(create_agent(MODEL, [look], middleware=[ModelCallLimitMiddleware(run_limit=3)])).verdict == "proved"
    )


@pytest.mark.parametrize("wrap", [lambda agent: agent, lambda agent: lambda state: agent.invoke(state)])
def test_agents_may_hand_over_for_ever_or_answer(wrap):
    team = StateGraph(MessagesState).add_node("a", wrap(hands_to("b"))).add_node("b", wrap(hands_to("a")))
    found = verdicts(team.add_edge(START, "a"))
    assert (found["terminates"], found["can_end"], found["everyone_can_speak"]) == ("violated", "proved", "proved")


def test_an_openai_agent_is_known_to_have_its_tools_and_handoffs(tmp_path):
    @function_tool
    def refund() -> str:
        raise AssertionError("a tool was run")

    billing = Agent(name="Billing Agent", tools=[refund])
    triage = Agent(name="triage", handoffs=[billing])
    (ban := tmp_path / "ban.lp").write_text('violation(paid) :- signalled(tool("refund")).')
    assert audit_app(triage).properties[2].most_turns == 2
    assert verdicts(triage, properties=[ban])["ban"] == "violated"
    billing.handoffs.append(triage)
    assert [(loop.nodes, loop.kind) for loop in audit_app(triage).loops] == [(("triage", "Billing Agent"), "open")]
