import pytest

from moot.engine.logic.terms import term
from moot.engine.policy.signals import says
from moot.llm_bridge.traces.convert import from_any
from moot.llm_bridge.traces.signals import heard

SIGNALS = [term(text) for text in ('says("APPROVE")', 'tool("deploy")', "handoff(billing_agent)", "failed")]


def read(messages):
    answers = [from_any({"role": "tool", "content": "Done."})[0] for message in messages for _ in message.calls]
    return [str(signal) for signal in heard([*messages, *answers], SIGNALS).sure]


@pytest.mark.parametrize("text", ["APPROVE", "I APPROVE.", "**APPROVE**", "__APPROVE__", "ok\nAPPROVE!", "结果APPROVE"])
def test_a_word_is_said(text):
    assert says(text, "APPROVE")


@pytest.mark.parametrize("text", ["DISAPPROVE", "APPROVED", "NOT_APPROVE", "APPROVE_LATER", "approve", "ÉAPPROVE", ""])
def test_a_part_of_a_word_or_another_case_is_not(text):
    assert not says(text, "APPROVE")


def test_a_phrase_may_wrap_and_its_signs_are_no_pattern():
    assert says("FINAL\nANSWER:42", "FINAL ANSWER:")
    assert says("a[ok]b", "[ok]") and not says("o", "[ok]")
    assert not says("anything", "") and not says("不同意", "同意")


def test_a_call_reads_alike_in_every_framework_and_its_arguments_are_not_said():
    text, parsed = '{"note": "APPROVE"}', {"note": "APPROVE"}
    turns = [
        from_any({"role": "assistant", "tool_calls": [{"function": {"name": "deploy", "arguments": text}}]}),
        from_any({"role": "assistant", "content": [{"type": "tool_use", "name": "deploy", "input": parsed}]}),
        from_any({"type": "ai", "content": "", "tool_calls": [{"name": "deploy", "args": parsed}]}),
        from_any({"type": "function_call", "name": "deploy", "arguments": text}),
        from_any({"type": "ToolCallRequestEvent", "source": "a", "content": [{"name": "deploy", "arguments": text}]}),
    ]
    assert [read(turn) for turn in turns] == [['tool("deploy")']] * 5
    assert {turn[0].text for turn in turns} == {f"deploy({text})"}


def test_a_result_or_a_thought_says_nothing():
    assert not read(from_any({"type": "tool", "name": "deploy", "content": "APPROVE", "tool_call_id": "1"}))
    assert not read(from_any({"type": "function_call_output", "call_id": "1", "output": "APPROVE"}))
    assert not read(from_any({"type": "ThoughtEvent", "source": "a", "content": "APPROVE"}))
    assert not read(from_any({"role": "assistant", "content": [{"type": "thinking", "thinking": "APPROVE"}]}))
    assert not read(from_any({"role": "user", "content": [{"type": "tool_result", "content": "APPROVE"}]}))


def test_a_handoff_is_to_the_agent_however_it_is_spelt():
    call = {"name": "transfer_to_billing_agent", "args": {}}
    assert read(from_any({"type": "ai", "content": "APPROVE", "tool_calls": [call]})) == [
        'says("APPROVE")',
        "handoff(billing_agent)",
    ]
    message = {"type": "HandoffMessage", "source": "a", "content": "Yours.", "target": "Billing Agent"}
    assert read(from_any(message)) == ["handoff(billing_agent)"]
    assert not read(from_any(message | {"target": "billing"}))
