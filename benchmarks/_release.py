"""The last release, taken from git, so that it can be timed in the same run as today's code."""

import io
import os
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path

COMMIT = "f2a47a9"
_ROOT = Path(__file__).parent.parent


@cache
def package() -> Path:
    folder = _ROOT / "build" / COMMIT / "moot"
    if not folder.exists():
        parts = ["asp", "cli", "engine", "kb", "llm_bridge"]
        archive = subprocess.run(["git", "archive", COMMIT, *parts], cwd=_ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return folder


def python(*arguments: object, folder: Path, released: bool) -> str:
    """What a process prints that imports the release or this checkout. Either may keep its bytecode."""
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    env = usual | ({"PYTHONPATH": str(package().parent)} if released else {})
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, check=True, encoding="utf-8").stdout


def moot(*arguments: object, folder: Path, released: bool) -> str:
    return python("-m", "moot.cli", *arguments, folder=folder, released=released)
