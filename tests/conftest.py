import os
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def _no_outside_services(monkeypatch):
    """No test sees the developer's own database or model."""
    for name in list(os.environ):
        if name.startswith("NEO4J_") or name in ("MOOT_MODEL", "MOOT_API_BASE"):
            monkeypatch.delenv(name)


@pytest.fixture
def moot(tmp_path):
    """Run the real command in an empty folder. It must end with `status`, and with no traceback."""

    def run(*arguments, status=0, stdin="", env=None):
        done = subprocess.run(
            [sys.executable, "-m", "moot.cli", *map(str, arguments)],
            cwd=tmp_path,
            input=stdin,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def write(tmp_path):
    """Put a file in the test's folder."""

    def put(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return put
