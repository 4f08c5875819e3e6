import json
import random
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from moot.engine import BadInput, Gate
from moot.engine.policy.monitor import judge
from moot.engine.policy.properties import load_property
from moot.engine.policy.record import Call, Said

REFUNDS = """
refund(C, Order) :- call_of(C, "refund"), call_arg(C, "order", Order).
paid(C, N) :- refund(C, Order), call_of(D, "look_up"), D < C, not call_failed(D),
    call_arg(D, "order", Order), call_result(D, ("payment", "amount"), N).
%! Order {Order} has not been looked up.
violation(unseen(Order)) :- refund(C, Order), not paid(C, _).
%! The refund of {M} is more than the {N} that was paid.
violation(too_much) :- paid(C, N), call_arg(C, "amount", M), M > N.
%! A gift card cannot take a refund.
violation(gift_card) :- refund(C, _), call_arg(C, ("to", _, "id"), Id), text_has(Id, "gift_").
"""
AT_MOST_TWO = '%! Two at most.\nviolation(many) :- #count { C : call_of(C, "cancel"), not call_failed(C) } > 2.'
TOTAL = (
    '%! {S} is over 100.\nviolation(total) :- S = #sum { N, C : call_of(C, "pay"), call_arg(C, "sum", N) }, S > 100.'
)


@pytest.fixture
def gate_of(write):
    return lambda rules: Gate(write("p.lp", rules))


@pytest.fixture
def gate(gate_of):
    made = gate_of(REFUNDS)
    made.record("look_up", {"order": "A1"}, result={"payment": {"amount": 39.99}})
    return made


@pytest.mark.parametrize(
    ("arguments", "objections"),
    [
        ({"order": "A1", "amount": 39}, []),
        ({"order": "A1", "amount": 39.99}, []),
        ('{"order": "A1", "amount": 3.999e1}', []),
        ({"order": "A1", "amount": Decimal("39.991")}, ["The refund of 39.991 is more than the 39.99 that was paid."]),
        ({"order": "A1", "amount": 2**32}, ["The refund of 4294967296 is more than the 39.99 that was paid."]),
        ({"order": 'B"). x(', "amount": 1}, ['Order B"). x( has not been looked up.']),
        ({"order": "A1", "to": [{"id": "card"}, {"id": "gift_3"}]}, ["A gift card cannot take a refund."]),
    ],
)
def test_it_objects_in_the_words_of_the_rules(gate, arguments, objections):
    assert gate.objections("refund", arguments) == objections


@pytest.mark.parametrize(
    "arguments", [*({"order": "A1", "amount": x} for x in ("9", None, float("nan"))), '{"order": "A1", "amou']
)
def test_it_objects_to_a_call_that_it_cannot_judge(gate, arguments):
    (objection,) = gate.objections("refund", arguments)
    assert "cannot be judged" in objection
    assert gate.objections("greet", arguments) == []


def test_it_objects_to_what_a_framework_may_yet_turn_into_a_banned_value(gate_of):
    gate = gate_of('violation(x) :- call_arg(_, "force", true; _, "id", 5).')
    assert gate.objections("rm", {"force": "yes"}) == [
        'The call cannot be judged by p: the rule in line 1 cannot reckon exactly with "yes" and true.'
    ]
    assert [bool(gate.objections("rm", {"id": id, "force": "no"})) for id in ("5", "6", 5.0)] == [True, False, True]


def test_a_failed_call_opens_nothing(gate_of):
    for outcome in ({"failed": True, "result": {"payment": {"amount": 9}}}, {"result": "Error: no such order"}):
        gate = gate_of(REFUNDS)
        gate.record("look_up", {"order": "A1"}, **outcome)
        assert gate.objections("refund", {"order": "A1", "amount": 1}) == ["Order A1 has not been looked up."]


@pytest.mark.parametrize(
    "rules",
    [
        'violation(x) :- call_of(C, "pay"), call_arg(C, "sum", N), N > 9.',
        'violation(x) :- #count { C : call_arg(C, "sum", N), N > 9 } > 0.',
        'violation(x) :- #max { N : call_arg(_, "sum", N) } > 9, 1 <= { call_arg(_, "sum", 10) }.',
        'fine :- N <= 9 : call_arg(_, "sum", N). violation(x) :- not fine.',
        'big :- call_arg(_, "sum", N), N > 9. fine :- not big. violation(x) :- not fine.',
    ],
)
def test_an_old_breach_neither_jams_it_nor_hides_a_new_one(gate_of, rules):
    gate = gate_of(rules)
    gate.record("pay", {"sum": 10})
    assert gate.objections("greet", {}) == []
    assert gate.objections("pay", {"sum": 10}) != []
    assert "#max" in rules or gate.objections("pay", {"sum": 1}) == []


def test_sums_and_products_are_exact(gate_of):
    gate = gate_of(TOTAL)
    for _ in range(3):
        gate.record("pay", {"sum": 33.3})
    assert gate.objections("pay", {"sum": 0.1}) == []
    assert gate.objections("pay", {"sum": 0.11}) == ["100.01 is over 100."]
    assert "cannot be judged" in gate.objections("pay", {"sum": 2**31 - 50})[0]
    gate = gate_of('violation(x) :- call_arg(C, "n", N), call_arg(C, "each", P), N * P > 100.')
    assert [bool(gate.objections("buy", {"n": n, "each": p})) for n, p in ((8, 12.5), (65536, 65536))] == [False, True]


def test_parallel_calls_cannot_slip_past_a_limit_together(gate_of):
    gate = gate_of(AT_MOST_TWO)
    with ThreadPoolExecutor(8) as pool:
        reservations = list(pool.map(lambda n: gate.reserve("cancel", {"n": n}), range(8)))
    first, second = (reservation for reservation in reservations if not reservation.objections)
    first.finish("Error: too late")
    assert gate.reserve("cancel", {}).objections == []
    assert gate.objections("cancel", {}) == ["Two at most."]
    second.cancel()
    assert gate.objections("cancel", {}) == []


def test_an_unfinished_call_may_turn_out_any_way(gate):
    pending = gate.reserve("look_up", {"order": "B2"})
    assert gate.reserve("look_up", {"order": "C3"}).objections == []
    assert gate.objections("refund", {"order": "A1", "amount": 1}) == []
    assert "the result of call 2, of look_up, is not known" in gate.objections("refund", {"order": "B2"})[0]
    pending.finish({"payment": {"amount": 5}})
    assert gate.objections("refund", {"order": "B2", "amount": 5}) == []


def test_its_state_goes_with_a_checkpoint(gate_of, write):
    gate = gate_of(AT_MOST_TWO)
    gate.record("cancel", {}, by="ann")
    gate.reserve("cancel", {}, id="7")
    later = Gate(write("p.lp", AT_MOST_TWO), saved=json.loads(json.dumps(gate.save())))
    assert later.save() == gate.save() == gate.copy().save()
    assert later.objections("cancel", {}) == ["Two at most."]
    assert later.reserve("cancel", {}, id="7").objections == []
    for saved in ({}, {"calls": [{"name": "cancel"}]}, []):
        with pytest.raises(BadInput, match="takes what Gate"):
            gate.copy(saved)


def test_a_call_that_names_no_agent_may_be_by_any(gate_of):
    gate = gate_of('violation(x) :- call_of(C, "pay"), call_by(C, intern).')
    assert [bool(gate.objections("pay", by=who)) for who in ("clerk", "intern", "")] == [False, True, True]


def test_it_hears_the_signals_of_calls_and_refuses_a_property_that_needs_more(gate_of):
    gate = gate_of(
        'policy_state(seen, (no; yes)). state_starts(seen, no). state_becomes(seen, yes) :- signalled(tool("look")).\n'
        '%! Look first.\nviolation(x) :- signalled(tool("leap")), state(seen, no).'
    )
    gate.record("look", failed=True)
    assert (gate.objections("leap"), gate.objections("look")) == (["Look first."], [])
    gate.record("look")
    assert gate.objections("leap") == []
    with pytest.raises(BadInput, match=r"p.lp:1: it reads signalled\(says.*a gate hears only calls"):
        gate_of('violation(x) :- call_of(_, "pay"), not signalled(says("yes")).')


@pytest.mark.parametrize("seed", range(4))
def test_a_gate_and_a_review_agree_with_plain_python(seed, write):
    rng, rules = random.Random(seed), write("p.lp", f"{REFUNDS}\n{AT_MOST_TWO}\n{TOTAL}")
    gate, calls, broken = Gate(rules), [], []
    paid, cancelled, total = {}, 0, Decimal(0)
    for n in range(1, 31):
        name, order, failed = rng.choice(["look_up", "refund", "cancel", "pay"]), rng.choice("AB"), rng.random() < 0.3
        amount = Decimal(rng.randrange(1, 4000)) / 100
        arguments, result = {"order": order, "amount": float(amount), "sum": float(amount)}, {"payment": {}}
        total += amount * (name == "pay")
        bad = {
            "refund": order not in paid or amount > min(paid[order]),
            "cancel": cancelled >= 2,
            "pay": total > 100,
        }.get(name, False)
        assert bool(gate.objections(name, arguments)) == bad
        if name == "look_up" and not failed:
            paid.setdefault(order, []).append(amount)
            result["payment"]["amount"] = float(amount)
        cancelled += name == "cancel" and not failed
        broken += [n] * (bad and (name != "cancel" or (cancelled == 3 and not failed)))
        gate.record(name, arguments, result=result, failed=failed)
        calls.append(Call(name, json.dumps(arguments), "", json.dumps(result), failed))
    found = judge(load_property(rules), [Said("a", calls=[call]) for call in calls])
    assert sorted({breach.call for breach in found.breaches}) == broken != []


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("violation(x) :- call_of(_, refund).", 'p.lp:1: no call has the constant refund; did you mean "refund"'),
        ("violation(T) :- call_of(_, T), banned(T).\nbanned(wipe).", "p.lp:2: no call has the constant wipe"),
        ('violation(x) :- call_arg(_, ("to", 0, id), _).', "the constant id"),
        ('violation(x) :- call_result(_, "state", S), S = frozen.', "the constant frozen"),
        ('violation(x) :- call_arg(_, ("sum",), _).', 'is written "sum"'),
        ('violation(x) :- call_arg(_, "sum", N), N = 300..500.', "has only whole numbers"),
    ],
)
def test_a_rule_that_no_call_could_meet_is_refused(gate_of, rules, cause):
    with pytest.raises(BadInput, match=cause):
        gate_of(rules)
    assert gate_of(f"{rules} % intended").objections("other") == []


@pytest.mark.parametrize(
    ("body", "arguments", "cause"),
    [
        ('call_of(_, "sendMail")', {}, "it names the tool sendMail, and the call is of send_mail"),
        ('call_arg(_, "amout", N), N > 9', {"amount": 40}, "the key amout, which no call has, and a call has amount"),
        ('call_arg(_, ("to", "userId"), "x")', {"to": {"user_id": "x"}}, "the key userId, which no call has"),
        ('call_arg(_, "id", "17")', {"id": 17}, 'with 17 and "17"'),
        ('call_arg(_, "to", V), text_has(V, "@x")', {"to": ["a@x"]}, 'call 1 has a list or an object at "to"'),
        ('call_arg(_, "sum", N), N / 3 > 9', {"sum": 40.5}, "with 40.5 and 3"),
    ],
)
def test_a_call_that_misses_a_rule_by_its_form_cannot_be_judged(gate_of, body, arguments, cause):
    assert cause in gate_of(f"violation(x) :- {body}.").objections("send_mail", arguments)[0]


def test_a_key_that_is_only_absent_stops_nothing(gate_of):
    gate = gate_of('violation(x) :- call_of(C, "pay"), call_arg(C, ("order"; "force"), true).')
    assert [gate.objections(*call) for call in (("pay", {"sum": 1}), ("list", {"orders": True}))] == [[], []]


@pytest.mark.parametrize(
    ("result", "is_doubted"),
    [
        ({"balances": 5, "note": "It said 'balance' : 0."}, True),
        ("Account(balances=5)", True),
        ('It is {"balances": 5}.', True),
        (json.dumps(json.dumps({"balances": 5})), True),
        ({"balances": 5, "balance": []}, False),
        ("Account(balance=5, limits={'balances': 1})", False),
    ],
)
def test_a_key_counts_as_present_only_in_the_data(gate_of, result, is_doubted):
    gate = gate_of('violation(x) :- call_result(_, "balance", N), N > 9.')
    gate.record("look_up", result=result)
    doubt = "The call cannot be judged by p: it reads the key balance, which no call has, and a call has balances."
    assert gate.objections("pay") == [doubt] * is_doubted


def test_a_review_does_not_hold_by_a_misspelt_key(moot, write):
    call = {"id": "1", "function": {"name": "pay", "arguments": '{"amount": 400}'}}
    trace = [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "1", "content": "Paid."}]
    rules = write("cap.lp", 'violation(x) :- call_of(C, "pay"), call_arg(C, "amuont", N), N > 40.')
    assert (
        "a call has amount" in moot("review", write("t.json", json.dumps(trace)), "--property", rules, status=3).stdout
    )


def test_rules_may_read_a_key_both_as_a_value_and_as_a_list(gate_of):
    gate = gate_of('violation(x) :- call_arg(_, ("to"; "to", _), V), text_has(V, "@x").')
    assert [len(gate.objections("mail", {"to": to})) for to in ("a@x", ["a@x"], "a@y", ["a@y"])] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("{'state': 'frozen', 'at': datetime.date(2025, 1, 1)}", ["Frozen."]),
        ("Account(state='frozen', owed=Decimal('1.50'))", ["Frozen."]),
        ("Account(state='open')", []),
        ("Its state is fine.", []),
        ("Error: no account with state='frozen'", []),
        ("state='frozen' owed=1", None),
        ('{"owed": 1, "notes": "It breaks o', None),
        ('```json\n{"state": "frozen"}\n```', None),
        ({"content": [{"type": "text", "text": '{"state": "frozen"}'}]}, None),
    ],
)
def test_a_result_that_is_data_but_not_json_is_read_or_unknown(gate_of, result, expected):
    gate = gate_of('%! Frozen.\nviolation(x) :- call_of(_, "pay"), call_result(_, "state", "frozen").')
    gate.record("look_up", result=result)
    unknown = ["The call cannot be judged by p: the result of call 1, of look_up, is not known as data."]
    assert gate.objections("pay") == (unknown if expected is None else expected)
