"""Each example in a help text runs, in a folder that has the files it names. Some name Neo4j, hence this place."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from model_server import ModelServer

from moot.cli.main import _NAMES

pytestmark = pytest.mark.slow

_NEO4J = "neo4j://localhost:7687"
_POLICY = "next(speak(A)) :- expert(A, _), not spoke(A), A <= B : expert(B, _), not spoke(B).\n"
_POLICY += "next(conclude) :- spoke(A) : expert(A, _).\n"
_CHAT = json.dumps(
    [{"role": "assistant", "name": name, "content": f"I am the {name}."} for name in ("coder", "critic")]
)
_FILES = {
    "my-case.lp": "option(van). expert(ann, cost). evidence(cheap, van, cost, 1). briefed(ann, cheap).",
    "my-policy.lp": _POLICY,
    "my_policy.lp": _POLICY,
    "chat.json": _CHAT,
    "traces/monday.json": _CHAT,
    "runs.json": f'[{{"traj": {_CHAT}}}]',
    "refunds.lp": 'violation(refund) :- call_of(_, "refund").',
    "reviewed_first.lp": "violation(unreviewed) :- next(conclude), not spoke(critic).",
    "encoding.lp": "defeated(X) :- att(_, X).",
    "instance.lp": "att(a, b).",
    "choice.txt": "We must choose the barge or the lorry. The barge is cheap.",
    "app.py": """
from langgraph.graph import END, START, StateGraph
graph = StateGraph(dict).add_node("writer", lambda state: state).add_edge(START, "writer").add_edge("writer", END)
""",
}
_OUTLINE = {"1": [{"kind": "decision", "question": 1, "options": ["the barge", "the lorry"]}]}
# These examples are there to show a fault or a difference.
_FINDS_FAULT = ("moot audit paper", "moot test found", "moot diff")


def _sh(command, folder, **env):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    bash = ["bash", "-o", "pipefail", "-c", command]
    return subprocess.run(bash, cwd=folder, env={**os.environ, **env, "PATH": path}, capture_output=True, text=True)


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    assert _sh("moot run investment", folder).returncode == 0
    return folder


@pytest.mark.parametrize("name", _NAMES)
def test_the_examples_run(name, moot, prepared, server, require, tmp_path):
    examples = re.search(r"Examples?:\n(.*?)\n\n", moot(name, "--help").stdout, re.S)[1].splitlines()
    assert any(example.strip().startswith(f"moot {name}") for example in examples)
    shutil.copytree(prepared, tmp_path, dirs_exist_ok=True)
    with ModelServer() as model:
        if name == "translate":
            model.says(_OUTLINE)
        for example in map(str.strip, examples):
            require("| dot" in example and not shutil.which("dot") and "Graphviz is not installed")
            done = _sh(example.replace(_NEO4J, server.uri), tmp_path, MOOT_API_BASE=model.url, OPENAI_API_KEY="none")
            assert done.returncode == example.startswith(_FINDS_FAULT), f"{example}\n{done.stdout}{done.stderr}"
            assert "Traceback" not in done.stderr
