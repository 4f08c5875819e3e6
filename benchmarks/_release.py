"""The first release, taken from git, so that it can be timed in the same run as today's code."""

import io
import os
import subprocess
import tarfile
from functools import cache
from pathlib import Path

COMMIT = "c1d4f8a"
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


def environment(*, released: bool) -> dict[str, str]:
    """For a process that imports the release or this checkout. Either may keep its bytecode."""
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return usual | ({"PYTHONPATH": str(package().parent)} if released else {})
