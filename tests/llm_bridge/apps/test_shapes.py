"""Code that could mislead a reader. Each app is really run too, to show what LangGraph does."""

import asyncio
import re
from pathlib import Path

import pytest
from langgraph.errors import GraphRecursionError
from random_apps import loaded

from moot.cli.report.app import app_page
from moot.engine import BadInput
from moot.llm_bridge import audit_app

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

HEAD = """\
import asyncio, collections, copy, dataclasses, enum, functools, itertools, operator
from typing import Annotated, Literal, TypedDict
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, RemoveMessage, ToolMessage
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.prebuilt import ToolNode
from langgraph.types import CachePolicy, Command, Overwrite, Send
from pydantic import BaseModel

model = GenericFakeChatModel(messages=itertools.repeat("no"))

class State(TypedDict, total=False):
    n: int
    most: int
    mode: str
    talk: dict
    total: Annotated[int, operator.add]
    messages: Annotated[list, add_messages]

def count(s): return {"n": s.get("n", 0) + 1}
def idle(s): return {}
def capped(s): return END if s.get("n", 0) >= 3 else "a"
def one(a, **more): return StateGraph(State).add_node("a", a, **more).add_edge(START, "a")
def loop(a=count, router=capped): return one(a).add_conditional_edges("a", router)
def by_length(s): return END if len(s["messages"]) > 3 else "a"
def begun(schema, start, a, is_done):
    graph = StateGraph(schema).add_sequence([("start", start), ("a", a)]).add_edge(START, "start")
    return graph.add_conditional_edges("a", lambda s: END if is_done(s) else "a")
spinning = loop(idle).compile()
"""
CALLING = """
def call(s): return {"messages": [AIMessage("", tool_calls=[{"name": "back", "args": {}, "id": "1"}])]}
graph = one(call).add_node("tools", ToolNode([back])).add_edge("a", "tools")
"""
ANSWER = 'update={"messages": [ToolMessage("", tool_call_id="1")]}'

ENDLESS = {
    "a stale hint": "def a(s) -> Command[Literal['__end__']]: return Command(goto='a')\ngraph = one(a)",
    "a helper's Command": "def go(): return Command(goto='a')\ngraph = one(lambda s: go()).add_edge('a', END)",
    "a Command made beforehand": "GO = Command(goto='a')\ngraph = one(lambda s: GO)",
    "a Command through a library": "graph = one(lambda s: sorted([Command(goto='a')], key=str)[0])",
    "a Command from a generator": "def go(): yield Command(goto='a')\ngraph = one(lambda s: next(go()))",
    "a Command with no source": "exec('def go(s): return Command(goto=\"a\")')\ngraph = one(lambda s: go(s))",
    "a Command from a table": (
        "T = collections.OrderedDict(x=lambda: Command(goto='a'))\ngraph = one(lambda s: T['x']())"
    ),
    "a Command in a chain": "graph = one(RunnableLambda(idle) | (lambda s: Command(goto='a')))",
    "a tool's Command": f"@tool\ndef back():\n    'Back.'\n    return Command(goto='a', {ANSWER})\n{CALLING}",
    "a Send past the path map": "graph = one(idle).add_conditional_edges('a', lambda s: [Send('a', {})], [END])",
    "a subgraph": "graph = one(spinning)",
    "a subgraph that is invoked": "graph = one(lambda s: spinning.invoke(s))",
    "a subgraph with a retry": "graph = one(spinning.with_retry(stop_after_attempt=1))",
    "a subgraph with a fallback": "graph = one(spinning.with_fallbacks([spinning]))",
    "a subgraph in a batch": "graph = one(lambda s: spinning.batch([s])[0])",
    "a subgraph that is streamed": "def a(s):\n    for _ in spinning.stream(s): pass\ngraph = one(a)",
    "a subgraph that is mapped": "graph = one(lambda s: list(map(spinning.invoke, [s]))[0])",
    "a subgraph built in a node": "graph = one(lambda s: loop(idle).compile().invoke(s))",
    "a subgraph in a tool": f"@tool\ndef back():\n    'Back.'\n    return str(spinning.invoke({{}}))\n{CALLING}",
    "a subgraph that starts past its cap": (
        "inner = loop(router=lambda s: END if s['n'] == 3 else 'a').compile()\n"
        "graph = one(lambda s: inner.invoke({'n': 5}))"
    ),
    "a subgraph with other settings": (
        "inner = loop(router=lambda s, config: END if s['n'] == config['configurable'].get('most', 3) else "
        "'a').compile()\n"
        "OTHER = {'configurable': {'most': 0}}\ngraph = one(lambda s: inner.invoke(s, OTHER))"
    ),
    "a subgraph that resets": "graph = loop(RunnableLambda(count) | one(lambda s: {'n': 0}).compile())",
    "a count that is not returned": "def a(s): s['n'] = s.get('n', 0) + 1\ngraph = loop(a)",
    "a count in a router": "def r(s):\n    s['n'] = s.get('n', 0) + 1\n    return capped(s)\ngraph = loop(idle, r)",
    "a key that is not declared": (
        "graph = loop(lambda s: {'m': s.get('m', 0) + 1}, lambda s: END if s.get('m', 0) > 2 else 'a')"
    ),
    "a key that the node does not see": (
        "class Less(TypedDict):\n    mode: str\ndef a(s: Less): return count(s)\n"
        "def r(s: State): return capped(s)\ngraph = loop(a, r)"
    ),
    "a decorator that resets": (
        "def fresh(f):\n    @functools.wraps(f)\n    def g(s): return f({})\n    return g\ngraph = loop(fresh(count))"
    ),
    "a reset by a library": (
        "def a(s):\n    u = count(s)\n    operator.setitem(u, 'n', 0)\n    return u\ngraph = loop(a)"
    ),
    "a reset by a callback": (
        "def a(s):\n    u = count(s)\n    list(map(lambda k: u.pop(k), ['n']))\n    return u\ngraph = loop(a)"
    ),
    "a reset in finally": "def a(s):\n    u = count(s)\n    try: return u\n    finally: u['n'] = 0\ngraph = loop(a)",
    "a reset through items": (
        "def a(s):\n    u = {'talk': {'n': s.get('talk', {}).get('n', 0) + 1}}\n"
        "    for k, v in u.items(): v['n'] = 0\n    return u\n"
        "graph = loop(a, lambda s: END if s['talk']['n'] > 2 else 'a')"
    ),
    "a reset by a router, in place": (
        "def a(s): return {'talk': {'n': s.get('talk', {}).get('n', 0) + 1}}\n"
        "def r(s): return END if s['talk'].pop('n') > 2 else 'a'\ngraph = loop(a, r)"
    ),
    "an overwritten sum": "graph = loop(lambda s: {'total': Overwrite(1)}, lambda s: END if s['total'] > 2 else 'a')",
    "an overwritten sum, as a dict": (
        "graph = loop(lambda s: {'total': {'__overwrite__': 1}}, lambda s: END if s['total'] > 2 else 'a')"
    ),
    "a message with one id": "graph = loop(lambda s: {'messages': [AIMessage('', id='x')]}, by_length)",
    "a message made beforehand": "M = AIMessage('')\ngraph = loop(lambda s: {'messages': [M]}, by_length)",
    "messages that are removed": (
        "graph = loop(lambda s: {'messages': [RemoveMessage(m.id) for m in s['messages']] + [('ai', '')]}, by_length)"
    ),
    "an error that is caught": (
        "def a(s):\n    try: return {'n': s.get('n') + 1}\n    except TypeError: return {}\ngraph = loop(a)"
    ),
    "an error that is swallowed": (
        "class Quiet:\n    def __enter__(self): pass\n    def __exit__(self, *e): return True\n"
        "def a(s):\n    with Quiet(): return {'n': 1 // 0}\ngraph = loop(a)"
    ),
    "a count that steps over": (
        "graph = loop(lambda s: {'n': s.get('n', 0) + 2}, lambda s: END if s['n'] == 3 else 'a')"
    ),
    "a count that wraps": "graph = loop(lambda s: {'n': (s.get('n', 0) + 1) % 3})",
    "the recursion limit": (
        "from langgraph.managed import RemainingSteps\nclass Left(State):\n    left: RemainingSteps\n"
        "def r(s: Left): return END if s['left'] < -5 else 'a'\ngraph = loop(idle, r)"
    ),
    "a branch beside the cap": "graph = loop().add_node('b', idle).add_edge('a', 'b').add_edge('b', 'b')",
}
for _file in sorted(Path(__file__).with_name("endless").glob("*.txt")):
    ENDLESS |= dict(section.split("\n", 1) for section in _file.read_text().split("\n## ")[1:])
WITHOUT_A_LINE = ("a Command with no source", "a subgraph with a fallback", "the app's own __getattribute__")
ENDING = {
    "coroutines that are gathered": (
        "async def f(s): return count(s)\nasync def a(s): return (await asyncio.gather(f(s), f(s)))[0]\n"
        "graph = loop(a)",
        3,
    ),
    "a Pydantic model within the state, changed in place and returned": (
        "from pydantic import Field\nclass T(BaseModel):\n    n: int = 0\n"
        "class S(BaseModel):\n    t: T = Field(default_factory=T)\n"
        "def a(s):\n    s.t.n += 1\n    return {'t': s.t}\ngraph = begun(S, idle, a, lambda s: s.t.n > 2)",
        4,
    ),
    "gathered coroutines that fill a list beside the count": (
        "async def a(s):\n    out = []\n    async def f(x): out.append(await model.ainvoke(x))\n"
        "    await asyncio.gather(f('a'), f('b'))\n    return count(s)\ngraph = loop(a)",
        3,
    ),
    "a node that is traced": ("from langsmith import traceable\ngraph = loop(traceable(count))", 3),
    "settings that are cached": (
        "@functools.cache\ndef get(): return {'m': 3}\n"
        "graph = loop(count, lambda s: END if s['n'] >= get()['m'] else 'a')",
        3,
    ),
    "an unread method that sets another attribute": (
        "class C:\n    def __init__(self): self.m = 3\n    def log(self): self.last = yield\n"
        "    def r(self, s):\n        list(self.log())\n        return END if s['n'] >= self.m else 'a'\n"
        "graph = loop(router=C().r)",
        3,
    ),
    "one reply that is added twice": (
        "def a(s):\n    r = model.invoke('')\n    return {'messages': [r, r]}\ngraph = loop(a, by_length)",
        4,
    ),
    "hints that are never used": ("graph = one(idle, destinations=('b',)).add_node('b', idle, destinations=('a',))", 1),
    "a router that gives a list": (
        "graph = loop(router=lambda s: ['b', 'c']).add_node('b', idle).add_node('c', idle)",
        3,
    ),
    "a cap in the state": (
        "graph = loop(lambda s: {**count(s), 'most': 4}, lambda s: END if s['n'] >= s['most'] else 'a')",
        4,
    ),
    "a cap of a hundred": ("graph = loop(router=lambda s: END if s['n'] // 2 >= 50 else 'a')", 100),
    "a cap that raises": ("def r(s):\n    assert s['n'] < 3\n    return 'a'\ngraph = loop(router=r)", 3),
    "a count from the caller": ("graph = loop(lambda s: {'n': s['n'] + 1})", 3),
    "modes": (
        "class M(str, enum.Enum):\n    A = 'a'\n    B = 'b'\n"
        "def a(s):\n    match s.get('mode'):\n        case None: return {'mode': M.A}\n"
        "        case _: return {'mode': M.B}\n"
        "graph = loop(a, lambda s: END if s['mode'].value == 'b' else 'a')",
        2,
    ),
    "a partial and a callable": (
        "class R:\n    def __call__(self, s): return capped(s)\ndef by(k, s): return {'n': s.get('n', 0) + k}\n"
        "graph = loop(functools.partial(by, 2), R())",
        2,
    ),
    "a state that is a plain dict": (
        "graph = StateGraph(dict).add_node('a', lambda s: {**s, **count(s)}).add_edge(START, "
        "'a').add_conditional_edges('a', capped)",
        3,
    ),
    "a subgraph that counts for its parent": ("graph = loop(one(count).compile())", 3),
    "a subgraph that is sent its count": (
        "graph = one(idle).add_node('b', loop().compile()).add_conditional_edges('a', lambda s: [Send('b', {'n': 0})])",
        2,
    ),
    "a deferred node": (
        "graph = loop().add_node('b', idle, defer=True).add_edge(START, 'b')",
        4,
    ),
    "a tool that counts": (
        "from langgraph.prebuilt import InjectedState\n@tool\ndef back(s: Annotated[dict, InjectedState]):\n"
        "    'Back.'\n"
        "    return Command(goto=capped(s), update={**count(s), 'messages': [ToolMessage('', tool_call_id='1')]})\n"
        + CALLING,
        8,
    ),
}


def graph_of(code, folder):
    (path := folder / f"shape{abs(hash(code))}.py").write_text(HEAD + code)
    return loaded(path)["graph"]


def ending(graph, **options):
    return audit_app(graph, only=["terminates"], **options).properties[-1]


@pytest.mark.parametrize("name", ENDLESS)
def test_an_app_that_never_ends_is_not_proved_to(name, tmp_path, monkeypatch):
    monkeypatch.setenv("MOST_X", "3")
    graph = graph_of(ENDLESS[name], tmp_path)
    verdict = ending(graph)
    place = "cannot read|does not read" if name in WITHOUT_A_LINE else r"\.py:\d"
    assert verdict.verdict == "violated" or (verdict.verdict == "unknown" and re.search(place, verdict.why))
    compiled = graph.compile() if hasattr(graph, "compile") else graph
    with pytest.raises(GraphRecursionError):
        asyncio.run(compiled.ainvoke({}, {"recursion_limit": 15}))


@pytest.mark.parametrize("name", ENDING)
def test_an_app_that_ends_gets_its_bound(name, tmp_path):
    code, turns = ENDING[name]
    verdict = ending(graph_of(code, tmp_path))
    assert (verdict.verdict, verdict.most_turns) == ("proved", turns), verdict.why


@pytest.mark.parametrize(
    ("test", "kind"),
    [
        ("len([m for m in s['messages'] if m.type == 'ai']) > 2", "unknown"),
        ("sum(m.type == 'ai' for m in s['messages']) > 2", "unknown"),
        ("len(model.invoke('').content) >= s['most']", "open"),
    ],
)
def test_a_sound_loop_is_not_called_broken(test, kind, tmp_path):
    node = "lambda s: {'messages': [model.invoke('')], 'most': 2}"
    graph = graph_of(f"graph = loop({node}, lambda s: END if {test} else 'a')", tmp_path)
    assert [loop.kind for loop in audit_app(graph, only=["terminates"]).loops] == [kind]


@pytest.mark.parametrize(
    ("start", "step", "test"),
    [
        ("0", "k += 1", "k > 2"),
        ("0", "k = k + 1\n        if k > 2: return END", "False"),
        ("[]", "k.append(m)", "len(k) > 2"),
        ("{}", "k['ai'] = k.get('ai', 0) + 1", "k.get('ai', 0) > 2"),
    ],
)
def test_a_count_of_some_messages_in_a_for_loop_is_unknown(start, step, test, tmp_path):
    router = f"def r(s):\n    k = {start}\n    for m in s['messages']:\n        if m.type == 'ai': {step}\n"
    rest = f"    return END if {test} else 'a'\ngraph = loop(lambda s: {{'messages': [model.invoke('')]}}, r)"
    graph = graph_of(router + rest, tmp_path)
    assert len(graph.compile().invoke({})["messages"]) == 3
    assert ending(graph).verdict == "unknown" and "does not count the elements" in ending(graph).why


def test_the_callers_value_is_taken_as_pydantic_converts_it(tmp_path):
    code = "class S(BaseModel):\n    done: bool = False\ngraph = begun(S, idle, idle, lambda s: s.done)"
    verdicts = [ending(graph_of(code, tmp_path), input={"done": word}).verdict for word in ("yes", "no")]
    assert verdicts == ["proved", "violated"]


def test_a_loop_that_its_cap_shuts_is_listed(tmp_path):
    (loop,) = audit_app(graph_of("graph = loop(router=lambda s: END if s['n'] > 0 else 'a')", tmp_path)).loops
    assert (loop.nodes, loop.kind) == (("a",), "bounded") and "`s['n'] > 0`" in loop.because


@pytest.mark.parametrize("graph", ["one(idle).add_edge('a', 'a')", "one(one(idle).add_edge('a', 'a').compile())"])
def test_a_loop_with_no_way_out_is_not_said_to_have_a_cap(graph, tmp_path):
    audit = audit_app(graph_of(f"graph = {graph}", tmp_path), only=["terminates"])
    assert [(loop.kind, loop.closed) for loop in audit.loops] == [("broken", True)]
    assert "It has no way out" in app_page(audit, "") and "Its cap fails" not in app_page(audit, "")


def test_a_cap_from_the_caller_is_asked_for(tmp_path):
    graph = graph_of("graph = loop(router=lambda s: END if s['n'] >= s['most'] else 'a')", tmp_path)
    assert (
        ending(graph).verdict == "unknown" and "most comes from the caller; give it with --input" in ending(graph).why
    )
    assert ending(graph, input={"most": 7}).most_turns == 7


def test_a_setting_with_no_default_is_asked_for(tmp_path):
    graph = graph_of(
        "graph = loop(router=lambda s, config: END if s['n'] >= config['configurable']['most'] else 'a')", tmp_path
    )
    assert ending(graph).verdict == "unknown" and "--config" in ending(graph).why
    assert ending(graph, config={"configurable": {"most": 2}}).most_turns == 2


def test_parallel_branches_are_not_a_pick_of_one(tmp_path):
    graph = graph_of(ENDING["a router that gives a list"][0], tmp_path)
    for first, second in ("bc", "cb"):
        (never := tmp_path / "never.lp").write_text(f"violation(both) :- spoke({first}), next(speak({second})).")
        assert audit_app(graph, properties=[never], only=["never"]).verdict == "violated"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("graph = StateGraph(State).add_node(idle)", "no edge from START"),
        ("graph = one(idle).add_edge('a', 'z')", "'z', which is no node"),
        ("graph = one(idle, error_handler=idle)", "a has an error handler"),
        ("graph = one(idle, cache_policy=CachePolicy(key_func=str))", "a is cached"),
        ("graph = idle", "is a function"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(code, words, tmp_path):
    with pytest.raises(BadInput, match=words):
        audit_app(graph_of(code, tmp_path))
