"""A ported policy is read with stock clingo, and must allow every route that the real team can take."""

import itertools
import random
import sys
from typing import TypedDict

import pytest
from clingo import Control

from moot.engine.logic.terms import name_of, plain

pytestmark = pytest.mark.slow

_HEAD = """\
from typing import Literal, TypedDict
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send

class State(TypedDict):
    n: int

def idle(state):
    raise AssertionError("a node was run")

graph = StateGraph(State)
graph.add_node("b", idle)
graph.add_node("c", idle)
graph.add_edge(START, "a")
"""
_NUMBERS = itertools.count()


def follows(policy, name):
    control = Control(["--warn=none"])
    control.add("base", [], policy + (f"last_speaker({name_of(name)})." if name else ""))
    control.ground([("base", [])])
    actions = [a.symbol.arguments[0] for a in control.symbolic_atoms if a.symbol.name in ("next", "next_among")]
    return {plain(action.arguments[0]) if action.arguments else "end" for action in actions}


@pytest.fixture
def port(moot, write, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def ported(code, thing="graph", **options):
        module = write(f"app{next(_NUMBERS)}.py", code).stem
        return moot("port", f"{module}:{thing}", **options)

    return ported


def routed(router, more=""):
    return f"{_HEAD}graph.add_node('a', idle)\n{router}\ngraph.add_conditional_edges('a', pick{more})"


def commanded(node, more=""):
    return f"{_HEAD}{node}\ngraph.add_node(a)\n{more}"


ANYWHERE = {"a", "b", "c", "end"}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (routed("def pick(s): ...", ", {1: 'b', 2: END}"), {"b", "end"}),
        (routed("def pick(s) -> Literal['b', 'c']: ..."), {"b", "c"}),
        (routed("async def pick(s) -> Literal['b'] | Literal['__end__']: ..."), {"b", "end"}),
        (routed("def pick(s) -> Literal['b'] | str: ..."), ANYWHERE),
        (routed("pick = lambda s: 'b'"), ANYWHERE),
        (routed("def pick(s): ...", ", ['b', 'c']") + "\ngraph.add_edge('a', END)", {"b", "c"}),
        (commanded("def a(s) -> Command[Literal['b', '__end__']]: ..."), {"b", "end"}),
        (commanded("def a(s) -> Command[Literal['b']] | Command[Literal['c']]: ..."), {"b", "c"}),
        (commanded("def a(s) -> Command[Literal['b']] | dict: ..."), {"b", "end"}),
        (commanded("def a(s: 'Unseen') -> Command[Literal['c']]: ..."), {"c"}),
        (commanded("def a(s) -> 'Command[Unseen]': ..."), ANYWHERE),
        (commanded("def a(s) -> Command: ..."), ANYWHERE),
        (commanded("def a(s): return Command(goto='b')"), ANYWHERE),
        (commanded("def a(s): ...", "graph.add_edge('a', 'b')\ngraph = graph.compile()"), {"b"}),
        (commanded("def a(s): ..."), {"end"}),
        (
            f"{_HEAD}inner = StateGraph(State).add_node('x', lambda s: Command(goto='b', graph=Command.PARENT))\n"
            "graph.add_node('a', inner.add_edge(START, 'x').compile())",
            ANYWHERE,
        ),
    ],
)
def test_no_way_out_of_a_node_is_left_out(port, code, expected):
    policy = port(code).stdout
    assert (follows(policy, ""), follows(policy, "a")) == ({"a"}, expected)
    assert "trusts type hints" in policy


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (commanded("def a(s): ...", "graph.add_edge('a', 'b').add_edge('a', 'c')"), "parallel branches leave a"),
        (commanded("def a(s): ...", "graph.add_edge(['a', 'b'], 'c')"), "c joins the parallel branches a, b"),
        (commanded("def a(s) -> Command[Literal['b']]: ...", "graph.add_edge('a', 'c')"), "parallel branches leave a"),
        (commanded("def a(s): return Command(goto=[Send('b', s)])"), ".py:15: a may start parallel branches"),
        (routed("def pick(s): return [Send('b', x) for x in s]", ", ['b']"), ".py:16: pick may start parallel"),
        (routed("def pick(s) -> list[Literal['b', 'c']]: ..."), "pick may start parallel"),
        (f"{_HEAD}graph.add_node('a', idle, error_handler=idle)", "a has an error handler"),
        (routed("def pick(s): ...", ", ['d']"), "a leads to 'd', which is no node"),
        ("def graph(): ...", "is a function, not a LangGraph StateGraph or an OpenAI Agent; keep what it returns"),
        ("grape = 1", "has no graph; did you mean grape?"),
        ("\n1 / 0", ".py:2: importing app"),
        ("\n\ndef (", ".py:3: importing app"),
    ],
)
def test_what_cannot_be_expressed_or_found_is_refused_by_name(port, code, words):
    done = port(code, status=2)
    assert words in done.stderr and not done.stdout


def test_a_command_with_no_hint_beside_an_edge_is_warned_of(port):
    done = port(commanded("def a(s): return Command(goto='c')", "graph.add_edge('a', 'b'); print('hello')"))
    assert follows(done.stdout, "a") == {"b"}
    assert ".py:15: a makes a Command and has no hint for it" in done.stderr


@pytest.mark.parametrize("seed", range(8))
def test_every_step_of_a_real_run_is_allowed(seed):
    from langgraph.graph import END, START, StateGraph
    from langgraph.types import Command

    from moot.llm_bridge.adapters.chart_langgraph import chart_graph

    rng, names, path = random.Random(seed), ["a", "Big Name", 'q"\n%* x.', "not"], []
    graph = StateGraph(TypedDict("State", {"n": int})).add_edge(START, names[0])
    for index, name in enumerate(names):
        targets, kind = [END, *rng.sample(names, 2)], rng.choice(["edge", "map", "bare", "command"])

        def node(_state, name=name, jumps=targets if kind == "command" else None):
            path.append(name)
            return jump(jumps) if jumps else {}

        def jump(targets):
            return Command(goto=rng.choice(targets))

        graph.add_node(name, node, destinations=tuple(targets) if kind == "command" else None)
        if kind == "edge":
            graph.add_edge(name, [*names, END][index + 1])
        elif kind != "command":
            graph.add_conditional_edges(name, lambda _s, t=targets: rng.choice(t), targets if kind == "map" else None)
    policy, app, steps = chart_graph(graph).policy("app:graph"), graph.compile(), set()
    for _ in range(15):
        path.clear()
        app.invoke({"n": 0})
        steps.update(itertools.pairwise(["", *path, "end"]))
    assert [(before, after) for before, after in steps if after not in follows(policy, before)] == []


AGENTS = """\
from agents import Agent, handoff
refunds = Agent(name="refunds")
billing = Agent(name="Billing Agent", handoffs=[handoff(refunds, is_enabled=False, tool_name_override="pay")])
triage = Agent(name="triage", handoffs=[billing], tools=[Agent(name="clerk").as_tool("clerk", "")])
billing.handoffs.append(triage)
"""


def test_every_handoff_of_an_agent_is_a_pick_and_so_is_answering(port):
    policy = port(AGENTS, "triage").stdout
    assert {name: follows(policy, name) for name in ("", "triage", "Billing Agent", "refunds")} == {
        "": {"triage"},
        "triage": {"Billing Agent", "end"},
        "Billing Agent": {"refunds", "triage", "end"},
        "refunds": {"end"},
    }


def test_agents_that_cannot_be_told_apart_or_found_are_refused(port):
    assert "two agents are called triage" in port(AGENTS + "refunds.name = 'triage'", "triage", status=2).stderr
    own = "from agents import Handoff\ntriage.handoffs.append(Handoff('go', '', {}, None, 'x'))"
    assert "where go leads cannot be known" in port(AGENTS + own, "triage", status=2).stderr
