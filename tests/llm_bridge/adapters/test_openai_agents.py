import asyncio

import pytest
from agents import (
    Agent,
    GuardrailFunctionOutput,
    InputGuardrailTripwireTriggered,
    MaxTurnsExceeded,
    RunConfig,
    function_tool,
    handoff,
    input_guardrail,
    set_trace_processors,
)
from agents.extensions.handoff_filters import remove_all_tools
from agents.run import ModelInputData
from agents.testing import ScriptedModel, assistant_message, function_call
from chat_models import responses

from moot.engine import BadInput
from moot.llm_bridge.openai_agents import run_team

pytestmark = pytest.mark.slow

set_trace_processors([])

GATED = """
policy_team("Front Desk"; refunds).  policy_signal("Front Desk", tool("verify"); "Front Desk", says("FRAUD")).
next(speak("Front Desk")) :- not last_speaker(_).
%! The desk suspects fraud.
next(escalate) :- signalled(says("FRAUD")).
next_among(speak(refunds); conclude) :- signalled(tool("verify")), not signalled(says("FRAUD")).
next(conclude) :- last_speaker(_), not signalled(_).
"""


@function_tool
def verify() -> str:
    return "It is the customer."


def call(name, n=1):
    return function_call(name, {}, call_id=f"{name}-{n}")


def play(write, *steps, **options):
    paid = []
    refunds = Agent(name="refunds", model=ScriptedModel([[assistant_message("Paid.", item_id="paid")]]))
    gate = handoff(refunds, on_handoff=lambda _context: paid.append(True), tool_name_override="pay")
    desk = Agent(name="Front Desk", model=ScriptedModel(steps), tools=[verify], handoffs=[gate])
    result = asyncio.run(run_team(desk, "Refund me.", write("p.lp", GATED), **options))
    assert desk.handoffs == [gate]
    return result, [[way.tool_name for way in seen.handoffs] for seen in desk.model.calls], paid


def test_a_handoff_is_offered_only_once_the_policy_allows_it(write):
    result, offered, paid = play(write, [call("verify")], [call("pay")])
    assert (offered, paid) == ([[], ["pay"]], [True])
    assert (result.outcome, result.final_output) == ("concluded", "Paid.")
    assert [(turn["speaker"], turn["signals"]) for turn in result.turns] == [
        ("Front Desk", ['tool("verify")']),
        ("refunds", []),
        (None, []),
    ]


def test_a_handoff_that_was_not_offered_goes_nowhere(write):
    result, _, paid = play(write, [call("pay")], [assistant_message("Sorry.")])
    assert (paid, result.final_output) == ([], "Sorry.")


def test_words_beside_a_handoff_can_end_the_run_before_it_has_an_effect(write):
    result, _, paid = play(write, [call("verify")], [assistant_message("This is FRAUD."), call("pay")])
    assert (paid, result.outcome, result.because) == ([], "escalated", "The desk suspects fraud.")
    assert result.final_output is None
    assert "This is FRAUD." in str(result.items)


def test_one_turn_cannot_call_tools_for_ever(write):
    with pytest.raises(MaxTurnsExceeded, match="Front Desk called its model 3 times in one turn"):
        play(write, *([call("verify", n)] for n in range(9)), max_calls=3)


def test_a_run_that_ends_at_a_handoff_still_meets_its_guardrails_and_keeps_its_items(write):
    @input_guardrail
    async def screen(context, agent, input):
        await asyncio.sleep(0.1)
        return GuardrailFunctionOutput(None, tripwire_triggered="bad" in str(input))

    def attempt(*words):
        model = responses(["FRAUD", ("verify", {}), ("transfer_to_refunds", {})])
        desk = Agent("Front Desk", model=model, tools=[verify], handoffs=[Agent("refunds")], input_guardrails=[screen])
        policy = write(
            "p.lp", GATED.replace('signalled(tool("verify")), not', "last_speaker(_), not").rsplit("next(", 1)[0]
        )
        last = RunConfig(call_model_input_filter=lambda data: ModelInputData(data.model_data.input[-1:], None))
        return asyncio.run(run_team(desk, [{"role": "user", "content": w} for w in words], policy, run_config=last))

    with pytest.raises(InputGuardrailTripwireTriggered):
        attempt("bad")
    items = attempt("one", "two").items
    assert [item["content"] for item in items[:2]] == ["one", "two"]
    assert "It is the customer." in [item.get("output") for item in items]


@pytest.mark.parametrize("last", [["URGENT", ("transfer_to_refunds", {})], "URGENT"], ids=["handoff", "answer"])
def test_an_agent_that_the_policy_calls_gets_the_filter_and_callback_of_its_own_handoff(write, last):
    policy = """
    policy_team(desk; refunds; support).  policy_signal(desk, says("URGENT")).
    next(speak(desk)) :- not last_speaker(_).
    next(speak(support)) :- signalled(says("URGENT")).
    next_among(speak(refunds); conclude) :- last_speaker(_), not signalled(_).
    """
    told, support = [], Agent("support", model=responses("Here."))
    ways = [
        handoff(Agent("refunds"), on_handoff=lambda _context: told.append("refunds")),
        handoff(support, on_handoff=lambda _context: told.append("support"), input_filter=remove_all_tools),
    ]
    desk = Agent("desk", model=responses([("verify", {})], last), tools=[verify], handoffs=ways)
    assert asyncio.run(run_team(desk, "Help.", write("p.lp", policy))).final_output == "Here."
    assert told == ["support"]
    assert [item["role"] for item in support.model.calls[0].input] == ["user", "assistant"]


def test_a_tool_that_needs_approval_is_refused_before_the_start(write):
    desk = Agent("Front Desk", tools=[function_tool(lambda: 1, name_override="pay", needs_approval=True)])
    with pytest.raises(BadInput, match="the tool pay needs approval"):
        asyncio.run(run_team([desk, Agent("refunds")], "Go.", write("p.lp", GATED)))
