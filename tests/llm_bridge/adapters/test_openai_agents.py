import asyncio

import pytest
from agents import Agent, MaxTurnsExceeded, function_tool, handoff, set_trace_processors
from agents.testing import ScriptedModel, assistant_message, function_call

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
    assert (result.final_output, result.items[-1]) == (None, {"role": "assistant", "content": "This is FRAUD."})


def test_one_turn_cannot_call_tools_for_ever(write):
    with pytest.raises(MaxTurnsExceeded, match="Front Desk called its model 3 times in one turn"):
        play(write, *([call("verify", n)] for n in range(9)), max_calls=3)
