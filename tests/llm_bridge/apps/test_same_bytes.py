"""A port depends on neither the hashes of strings nor the addresses of objects."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

APPS = """\
from graphs import *

NAMES = {"ann", "bob", "cat", "dan", "eve"}

def first(state): return {"verdict": list(NAMES)[0] + ",".join(NAMES)}
def picks(state): return "write" if state["verdict"] == "again" else END
def yields(state): yield {}

with_a_set = review_loop(critic=first, router=picks)
unread = review_loop(critic=yields)
"""
PORTS = """\
import apps
from moot.llm_bridge.apps.porting import port

for name in (*apps.EXPECTED, "with_a_set", "unread"):
    print(port(f"apps:{name}"))
"""


def test_an_app_has_the_same_port_in_every_process(tmp_path):
    (tmp_path / "apps.py").write_text(APPS)

    def ports(seed):
        env = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(Path(__file__).parent)}
        return subprocess.check_output([sys.executable, "-c", PORTS], cwd=tmp_path, env=env, text=True).splitlines()

    assert ports("1") == ports("2")
