"""Small random apps, and what really happens when LangGraph runs one with every answer that its model could give."""

import dataclasses
import importlib.util
import random
import re
import sys
import textwrap
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from types import SimpleNamespace

from moot.llm_bridge import audit_app

HEAD = """\
import contextlib, copy, operator
from dataclasses import dataclass, field
from typing import Annotated, TypedDict
from langchain_core.language_models import GenericFakeChatModel
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.types import Command, Send
from pydantic import BaseModel, Field

model = GenericFakeChatModel(messages=iter(()))
MOST = {most}

def ask():
    return model.invoke("?").content

class Limits:
    def __init__(self, most):
        self.most = most
    @property
    def one_more(self):
        return self.most + 1

class Settings(BaseModel):
    most: int = {most}

limits, table = Limits({most}), {{"most": {most}}}

def more(old, new):
    return new if new == 0 else old + new
"""
KEYS = {
    "n": ("int", "0"),
    "left": ("int", "3"),
    "talk": ("dict", "dict"),
    "total": ("Annotated[int, operator.add]", "0"),
    "runs": ("Annotated[int, more]", "0"),
    "log": ("Annotated[list, operator.add]", "list"),
    "notes": ("list", "list"),
    "messages": ("Annotated[list, add_messages]", "list"),
    "mood": ("str", "''"),
}

# How a count is read, and ways to write it that may or may not count. GET(key) reads a key, and PUT(key) names it.
COUNTS = {
    "GET(n)": [
        "update['n'] = GET(n) + 1",
        "update.update(n=GET(n) + 2)",
        "update = {**update, 'n': min(GET(n) + 1, 2)}",
        "PUT(n) = GET(n) + 1\nupdate['n'] = PUT(n)",
        "PUT(n) = GET(n) + 1",
        "same = update\nsame['n'] = GET(n) + 1",
        "other = dict(update)\nother['n'] = GET(n) + 1",
        "update['n'] = GET(n) + 1\nsame = [update]\nsame[0].pop('n')",
        "def put(into, value):\n    into['n'] = value\nput(update, GET(n) + 1)",
        "for key in ('n',):\n    update[key] = GET(n) + 1",
        "update |= {key: value + 1 for key, value in {'n': GET(n)}.items()}",
        "update['n'] = 0",
    ],
    "3 - GET(left)": ["update['left'] = GET(left) - 1", "left = GET(left)\nleft -= 1\nupdate.setdefault('left', left)"],
    "GET(talk).get('count', 0)": [
        "update['talk'] = {**GET(talk), 'count': GET(talk).get('count', 0) + 1}",
        "talk = GET(talk)\ntalk['count'] = talk.get('count', 0) + 1\nupdate['talk'] = talk",
        "talk = GET(talk)\ntalk['count'] = talk.get('count', 0) + 1",
        "talk = copy.deepcopy(GET(talk))\ntalk['count'] = talk.get('count', 0) + 1\nupdate['talk'] = talk",
        "talk = GET(talk).copy()\ntalk['count'] = talk.get('count', 0) + 1\nupdate['talk'] = GET(talk)",
        "update['talk'] = {'last': 'x'}",
        "GET(talk)['count'] = 0",
    ],
    "GET(total)": ["update['total'] = 1", "update['total'] = GET(total) + 1", "update['total'] = GET(total)"],
    "GET(runs)": ["update['runs'] = 1", "update['runs'] = 1", "update['runs'] = 0"],
    "len(GET(log))": ["update['log'] = ['x']", "update['log'] = GET(log)[:1] + ['x']", "GET(log).append('x')"],
    "len(GET(notes))": [
        "update['notes'] = GET(notes) + ['x']",
        "notes = GET(notes)\nnotes.append('x')\nupdate['notes'] = notes",
        "notes = GET(notes)\nnotes += ['x']",
        "update['notes'] = [*GET(notes), 'x'][-2:]",
    ],
    "len(GET(messages))": [
        "update['messages'] = [('ai', 'x')]",
        "update['messages'] = GET(messages) + [('ai', 'x')]",
        "update['messages'] = GET(messages)[-1:]",
    ],
}
AROUND = [
    *["{}"] * 6,
    "if ask() != 'done':\n    {}",
    "if GET(mood) != 'done':\n    {}",
    "try:\n    ask()\n    {}\nexcept ValueError:\n    pass",
    "try:\n    {}\n    ask()\nexcept Exception:\n    pass",
    "try:\n    ask()\nexcept ValueError:\n    return None\nfinally:\n    {}",
    "with contextlib.suppress(ValueError):\n    ask()\n    {}",
    "for attempt in range(2):\n    if ask() == 'done':\n        break\nelse:\n    update['mood'] = 'tired'\n{}",
    "update['mood'] = ask()\n{}",
]
UNREAD = ["operator.setitem(update, 'n', 0)", "exec('pass')", "next(x for x in [update]).clear()"]
LIMITS = [
    "MOST",
    "2",
    "limits.most",
    "limits.one_more",
    "table['most']",
    "Settings(**config['configurable'].get('x', {})).most",
]


def source(seed):
    chance = random.Random(seed)
    kind, count = chance.choice(["dict", "dict", "dataclass", "model"]), chance.choice(list(COUNTS))

    def write():
        ways = COUNTS[count]
        body = chance.choice([ways[0], *ways]) + f"\n{chance.choice(UNREAD)}" * (chance.random() < 0.03)
        around = chance.choice(AROUND)
        margin = around.partition("{}")[0].rpartition("\n")[2]
        return around.format(textwrap.indent(body, margin).lstrip())

    def function(name, body):
        text = f"def {name}(state, config):\n{textwrap.indent(body, '    ')}\n"
        if chance.random() < 0.3:
            text = (
                text.replace(name, f"_{name}", 1)
                + f"def {name}(state, config):\n    return _{name}(state, config=config)\n"
            )
        return text

    test = f"{count} {chance.choice(['>=', '>=', '>', '=='])} {chance.choice(LIMITS)}"
    test = chance.choice(
        ["{}", "{}", "{} or ask() == 'done'", "GET(mood) == 'done' or {}", "{} and ask() != 'again'"]
    ).format(test)
    second = write() if chance.random() < 0.35 else chance.choice(["pass", "update['mood'] = ask()"])
    shape = chance.choice(["router", "router", "map", "command", "raise", "parallel", "subgraph"])
    code = function("work", f"update = {{}}\n{write()}\nreturn update")
    if shape == "command":
        code += function(
            "check", f"update = {{}}\n{second}\nreturn Command(update=update, goto=END if {test} else 'work')"
        )
    else:
        code += function("check", f"update = {{}}\n{second}\nreturn update or None")
    ending = {"map": f"return {test}", "raise": f"if {test}:\n    raise RuntimeError\nreturn 'work'"}
    code += function("route", ending.get(shape, f"return END if {test} else 'work'"))
    code += "graph = StateGraph(State).add_node(work).add_node(check).add_edge(START, 'work')\n"
    if shape == "parallel":
        writes = {"GET(total)": {"total": 1}, "len(GET(log))": {"log": ["b"]}}.get(count, {})
        code += f"graph.add_node('a', lambda state: {writes}).add_node('b', lambda state: {writes})\n"
        code += "graph.add_edge('work', 'a').add_edge('work', 'b').add_edge(['a', 'b'], 'check')\n"
    else:
        code += "graph.add_edge('work', 'check')\n"
    if shape != "command":
        code += (
            f"graph.add_conditional_edges('check', route{', {True: END, False: work.__name__}' * (shape == 'map')})\n"
        )
    if shape == "subgraph":
        code += "inner = graph\ngraph = StateGraph(State).add_node('team', graph.compile()).add_edge(START, 'team')\n"
    return HEAD.format(most=chance.choice([1, 2, 3])) + _state(kind) + _spelt(code, kind)


def _state(kind):
    if kind == "dict":
        return "class State(TypedDict, total=False):\n" + "".join(f"    {k}: {hint}\n" for k, (hint, _) in KEYS.items())
    head, field = (
        ("@dataclass\nclass State:\n", "field") if kind == "dataclass" else ("class State(BaseModel):\n", "Field")
    )
    defaults = {key: f"{field}(default_factory={x})" if x.isalpha() else x for key, (_, x) in KEYS.items()}
    return head + "".join(f"    {key}: {hint} = {defaults[key]}\n" for key, (hint, _) in KEYS.items())


def _spelt(code, kind):
    for key, (_, default) in KEYS.items():
        default = {"dict": "{}", "list": "[]"}.get(default, default)
        code = code.replace(f"GET({key})", f"state.get('{key}', {default})" if kind == "dict" else f"state.{key}")
        code = code.replace(f"PUT({key})", f"state['{key}']" if kind == "dict" else f"state.{key}")
    return code


class Script:
    """A model that gives its answers, and then the first. `branches` gets each other script that could have been."""

    def __init__(self, answers, branches, choices):
        self.answers, self.branches, self.choices, self.given = answers, branches, choices, ()

    def invoke(self, prompt):
        if len(self.given) >= len(self.answers):
            self.branches += [(*self.given, other) for other in self.choices[1:]]
        self.given += (self.answers[len(self.given)] if len(self.given) < len(self.answers) else self.choices[0],)
        if self.given[-1] is ValueError:
            raise ValueError
        return SimpleNamespace(content=self.given[-1])


def _seen_as(value):
    """No app tells numbers apart beyond 5."""
    if isinstance(value, int | list):
        return max(-5, min(5, value if isinstance(value, int) else len(value)))
    fields = (
        value
        if isinstance(value, dict)
        else vars(value)
        if dataclasses.is_dataclass(value) or hasattr(value, "model_dump")
        else None
    )
    return value if fields is None else tuple(sorted((key, _seen_as(x)) for key, x in fields.items()))


def real_runs(app, choices):
    """From each turn, which is a node with its input, the turns that can follow. The start is None."""
    # A subgraph is run alone, since it would go on in its own thread after the stream is left.
    graph, onward, scripts = app.get("inner", app["graph"]).compile(), defaultdict(set), [()]
    onward[None] = set()
    while scripts:
        app["model"] = script = Script(scripts.pop(), scripts, choices)
        last, run = None, set()
        try:
            for event in graph.stream({}, {"recursion_limit": 200}, stream_mode="tasks"):
                if "input" in event:
                    turn = (event["name"], _seen_as(event["input"]))
                    onward[last].add(turn)
                    if turn in run or (turn in onward and len(script.given) >= len(script.answers)):
                        break
                    last = turn
                    run.add(turn)
                    onward[turn]
        except (ValueError, RuntimeError) as error:
            if error.args:
                raise
    return onward


def longest(onward):
    """The most turns of a run, or None if one never ends."""
    turns = {}
    try:
        for turn in TopologicalSorter(onward).static_order():
            turns[turn] = bool(turn) + max((turns[x] for x in onward[turn]), default=0)
    except CycleError:
        return None
    return turns[None]


def replays(onward, found):
    """Whether the app can take the counterexample's turns, and its loop twenty times over."""
    names = [turn.action.removeprefix("speak(").removesuffix(")") for turn in found.turns]
    here = {None}
    for name in names + names[found.loop - 1 :] * 20:
        here = {x for turn in here for x in onward[turn] if x[0] == name or {x[0], name} <= {"a", "b"}}
    return bool(here) or "team" in names


def judged(seed, folder):
    """The verdict, and whether the real runs bear it out."""
    path = folder / f"app{seed}.py"
    path.write_text(source(seed))
    app = loaded(path)
    verdict = audit_app(app["graph"], only=["terminates"]).properties[-1]
    onward = real_runs(app, ("again", "done", *[ValueError] * bool(re.search("try:|suppress", source(seed)))))
    most = longest(onward)
    if verdict.verdict == "proved":
        return verdict, most is not None and (1 if "inner" in app else most) <= verdict.most_turns
    return verdict, verdict.verdict == "unknown" or (most is None and replays(onward, verdict.counterexample))


def loaded(path):
    module = importlib.util.module_from_spec(spec := importlib.util.spec_from_file_location(path.stem, path))
    sys.modules[path.stem] = module
    spec.loader.exec_module(module)
    return vars(module)
