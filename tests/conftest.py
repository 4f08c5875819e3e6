import io
import os
import subprocess
import sys
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest import mock

import pytest

from moot.cli.main import app


@pytest.fixture(autouse=True)
def _no_outside_services(monkeypatch):
    """No test sees the developer's own database or model."""
    for name in list(os.environ):
        if name.startswith("NEO4J_") or name in ("MOOT_MODEL", "MOOT_API_BASE"):
            monkeypatch.delenv(name)


def _in_this_process(arguments, folder, stdin):
    out, err = io.StringIO(), io.StringIO()
    with tempfile.TemporaryFile("w+", encoding="utf-8") as typed:
        typed.write(stdin)
        typed.seek(0)
        with (
            chdir(folder),
            redirect_stdout(out),
            redirect_stderr(err),
            mock.patch("sys.stdin", typed),
            pytest.raises(SystemExit) as ending,
        ):
            app(arguments, prog_name="moot")
    return subprocess.CompletedProcess(arguments, ending.value.code or 0, out.getvalue(), err.getvalue())


def _in_a_new_process(arguments, folder, stdin, env):
    command, env = [sys.executable, "-m", "moot.cli", *arguments], {**os.environ, **env}
    return subprocess.run(command, cwd=folder, input=stdin, env=env, capture_output=True, encoding="utf-8", timeout=300)


@pytest.fixture
def moot(tmp_path):
    """Run the real command in an empty folder. It must end with `status`, and with no traceback.

    With an `env`, even an empty one, it gets a process of its own, which is several times slower.
    """

    def run(*arguments, status=0, stdin="", env=None):
        call = ([str(argument) for argument in arguments], tmp_path, stdin)
        done = _in_this_process(*call) if env is None else _in_a_new_process(*call, env)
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
