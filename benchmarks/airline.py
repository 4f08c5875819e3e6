"""Eight rules of the airline's policy in tau-bench (Sierra), held to its 100 runs by `moot review` and by a `Gate`.

The rules are in `airline_rules/`, and again below in plain Python, which gives the calls that break each.
"""

import json
import os
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import clingo

from moot.engine import Gate
from moot.engine.logic.terms import atom, string
from moot.engine.policy.values import leaves

from . import _release

Row = tuple[str, str, str]

RULES = sorted(Path(__file__).with_name("airline_rules").glob("*.lp"))
MOST = {"certificate_": 1, "credit_card_": 1, "gift_card_": 3}
USER_FIRST = """policy_state(known, (no; yes)). state_starts(known, no).
state_becomes(known, yes) :- signalled(tool("get_user_details")).
violation(early) :- signalled(tool("{}")), state(known, no)."""


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]
    result: str


def measure(data: Path | None) -> Iterator[Row]:
    if data is None:
        return
    file = data / "tau-bench" / "airline.json"
    runs = [list(_calls(run["traj"])) for run in json.loads(file.read_text(encoding="utf-8"))]
    broken = [[_broken(run[:n], call) for n, call in enumerate(run)] for run in runs]
    yield from _review(file, [set().union(*calls) for calls in broken])
    yield _released(file, [name for name, _ in Counter(c.name for run in runs for c in run).most_common(8)])
    gates = {rules.stem: Gate(rules) for rules in RULES}
    agreed = Counter(
        bool(gate.objections(call.name, call.arguments)) == (name in expected)
        for run, calls in zip(runs, broken, strict=True)
        for name, gate in ((name, gate.copy()) for name, gate in gates.items())
        for call, expected in zip(_recorded(gate, run), calls, strict=True)
    )
    yield "A gate's answers that plain Python gives too", "all", f"{agreed[True]:,} of {agreed.total():,}"
    yield _speed([call for run in runs for call in run])


def _timed(*arguments: object, released: bool = False) -> tuple[list[Any], str]:
    """The traces of a review, and its CPU time as a whole process."""
    before = os.times()
    try:
        printed = _release.moot("review", "--json", *arguments, folder=RULES[0].parent, released=released)
    except subprocess.CalledProcessError as error:  # A violation is exit 1.
        printed = error.stdout
    return json.loads(printed)["traces"], f"{sum(os.times()[2:4]) - sum(before[2:4]):.1f} s"


def _released(file: Path, tools: list[str]) -> Row:
    """The release sees no arguments or results, so its eight rules are on the order of calls."""
    with TemporaryDirectory() as name:
        for n, run in enumerate(json.loads(file.read_text(encoding="utf-8"))):
            Path(name, f"{n}.json").write_text(json.dumps(run["traj"]), encoding="utf-8")
        for tool in tools:
            Path(name, f"{tool}.lp").write_text(USER_FIRST.format(tool), encoding="utf-8")
        rules = [f"--property={Path(name, tool)}.lp" for tool in tools]
        traces, seconds = _timed(*Path(name).glob("*.json"), *rules, released=True)
    verdicts = sum(len(trace["properties"]) for trace in traces)
    return f"The same for {_release.COMMIT}, with {verdicts} verdicts of rules on order", "5 times or more", seconds


def _review(file: Path, broken: list[set[str]]) -> Iterator[Row]:
    traces, seconds = _timed(file.resolve(), "--at", "traj", *(f"--property={x}" for x in RULES))
    agreed = Counter(
        verdict["verdict"] == ("violated" if verdict["name"] in expected else "held")
        for trace, expected in zip(traces, broken, strict=True)
        for verdict in trace["properties"]
    )
    counts = f"{agreed[True]} of {agreed.total()}, of which {sum(map(len, broken))} are violated"
    yield "Verdicts of a review that plain Python gives too", "all", counts
    yield "That review, as a whole process, in CPU time", "", seconds


def _speed(calls: list[Call]) -> Row:
    """The clock is the wall's, since the gate solves in another process, so the best of 41 counts.

    Stock clingo is spared `text_has`.
    """
    proposed = next(call for call in calls if call.name == "book_reservation")
    gate, history = Gate(*RULES), calls[:50]
    list(_recorded(gate, history))
    facts = [atom("call_of", n, string(call.name)) for n, call in enumerate([*history, proposed], 1)]
    for n, call in enumerate([*history, proposed._replace(result="{}")], 1):
        for name, text in (("call_arg", json.dumps(call.arguments)), ("call_result", call.result)):
            facts += [atom(name, n, *leaf) for leaf in leaves(text, None) or ()]
    program = "".join([*(f"{fact}." for fact in facts), *(rules.read_text(encoding="utf-8") for rules in RULES)])

    def fresh() -> None:
        control = clingo.Control(["--warn=none"])
        control.add(program)
        control.ground()
        control.solve()

    pairs = [(_seconds(lambda: gate.objections(*proposed[:2])), _seconds(fresh)) for _ in range(41)]
    ours, theirs = (1000 * min(times) for times in zip(*pairs, strict=True))
    work = f"A gate's answer after 50 calls, beside a fresh solve of their {len(facts):,} facts"
    return work, "2 times", f"{ours:.1f} ms and {theirs:.1f} ms"


def _seconds(work: Any) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _recorded(gate: Gate, calls: list[Call]) -> Iterator[Call]:
    """Each call, which the gate is told of once the next is asked for."""
    for call in calls:
        yield call
        gate.record(call.name, call.arguments, result=call.result)


def _calls(messages: list[dict[str, Any]]) -> Iterator[Call]:
    for message, answer in pairwise(messages):
        for call in message.get("tool_calls") or ():
            yield Call(call["function"]["name"], json.loads(call["function"]["arguments"]), answer["content"])


def _broken(earlier: list[Call], call: Call) -> set[str]:
    def seen(tool: str, **arguments: Any) -> list[Any]:
        alike = (x for x in earlier if x.name == tool and arguments.items() <= x.arguments.items())
        return [json.loads(x.result) for x in alike if not x.result.startswith("Error")]

    name, given, users = call.name, call.arguments, seen("get_user_details")
    reservations = seen("get_reservation_details", reservation_id=given.get("reservation_id"))
    books, paid = name == "book_reservation", [x["payment_id"] for x in given.get("payment_methods", ())]
    flights = {x["flight_number"] for x in given.get("flights", ())}
    kept = [{x["flight_number"] for x in r["flights"]} for r in reservations if r["cabin"] == "basic_economy"]
    free = [
        r["cabin"] == "business" or r["insurance"] == "yes" or r["created_at"] >= "2024-05-14T15" for r in reservations
    ]
    broken = {
        "five_passengers": books and len(given["passengers"]) > 5,
        "payment_mix": books and any(sum(kind in id for id in paid) > most for kind, most in MOST.items()),
        "known_payment": books and any(all(id not in user["payment_methods"] for user in users) for id in paid),
        "basic_economy": given.get("cabin") == "basic_economy"
        and name == "update_reservation_flights"
        and any(flights - old for old in kept),
        "bags_stay": name == "update_reservation_baggages"
        and any(given["total_baggages"] < r["total_baggages"] for r in reservations),
        "may_cancel": name == "cancel_reservation" and not any(free),
        "user_first": books and not users,
        "facts_first": name == "send_certificate" and not seen("get_reservation_details"),
    }
    return {rule for rule, is_broken in broken.items() if is_broken}
