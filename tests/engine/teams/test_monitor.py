from pathlib import Path

import pytest

from moot.engine import BadInput, load_policy
from moot.engine.policy.following import follow
from moot.engine.policy.monitor import judge
from moot.engine.policy.properties import load_property
from moot.engine.policy.record import Call, Said

POLICIES = Path(__file__).parent / "policies"
SINCE_THE_EDIT = """
policy_state(approved, (no; yes)).  state_starts(approved, no).
state_becomes(approved, yes) :- signalled(says("APPROVE")).
state_becomes(approved, no) :- signalled(tool("edit")).
fresh :- state_becomes(approved, yes).
fresh :- state(approved, yes), not state_becomes(approved, no).
%! {A} runs code that nobody has approved.
violation(A) :- next(speak(A)), A = "Code Runner", not fresh.
"""
EDIT = Said("coder", calls=[Call("edit", failed=False)])
APPROVE, CHAT, RUN = Said("boss", "APPROVE"), Said("coder"), Said("Code Runner")


def breaches(rules, trace):
    return judge(rules, trace).breaches


def test_a_property_keeps_its_own_state_along_a_trace(write):
    found = breaches(load_property(write("p.lp", SINCE_THE_EDIT)), [EDIT, APPROVE, CHAT, RUN, EDIT, CHAT, RUN])
    assert [(b.turn, b.text, b.rule.line) for b in found] == [(7, "Code Runner runs code that nobody has approved.", 8)]


def test_waiting_is_a_breach_only_at_the_end(write):
    rules = load_property(write("p.lp", "waiting :- not spoke(boss)."))
    assert [[b.turn for b in breaches(rules, trace)] for trace in ([CHAT, APPROVE], [CHAT, CHAT])] == [[], [3]]


def test_any_call_or_handoff_is_a_signal(write):
    rules = load_property(write("p.lp", "violation(B) :- signalled(handoff(B)), not next(speak(B))."))
    trace = [Said("a", handoffs=["Billing"]), Said("Billing", handoffs=["a"])]
    assert [(b.turn, b.atom) for b in breaches(rules, trace)] == [(3, "violation(a)")]


def test_a_variable_that_leaves_its_range_is_bad_input(write):
    counting = "policy_state(n, 0..1). state_starts(n, 0). state_becomes(n, N + 1) :- state(n, N). waiting :- spoke(x)."
    with pytest.raises(BadInput, match=r"turn 3\. The variable n would become 2"):
        breaches(load_property(write("p.lp", counting)), [CHAT] * 3)


def test_following_a_policy_goes_on_after_a_departure():
    trace = [Said("engineer"), Said("engineer"), Said("reviewer", "APPROVE"), Said("user"), Said("executor")]
    followed = follow(load_policy(POLICIES / "shortcut.lp"), trace)
    assert [n for n, turn in enumerate(followed, 1) if turn.departs] == [2, 4]
