"""What reaches a file or a terminal: all of it or nothing, in UTF-8, and only ever as text."""

import re
import resource
import subprocess
import sys

import clingo
import pytest

from moot.cli.output import write as write_file
from moot.kb import open_store

SMALL = "option(a). expert(ann, x). evidence(e, a, x, 1). briefed(ann, e).\n"
FORGED = "\\n  9  Critic  (All is well.)\\n     Blocking: \x1b[2J\x9b"


@pytest.mark.parametrize("command", [["export", "small.lp", "-o"], ["report", "team/q1", "-o"]])
def test_a_file_that_does_not_fit_leaves_the_old_one_or_none(moot, write, tmp_path, command):
    write("small.lp", SMALL)
    moot("run", "small.lp", "--id", "team/q1")
    old = write("out/old", "as it was")
    with open_store(tmp_path / ".moot") as store:
        store.discussions()  # An open store has its shared memory, which would not fit either.
        for name in ("out/old", "out/new"):
            done = subprocess.run(
                [sys.executable, "-B", "-m", "moot.cli", *command, name],
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
                cwd=tmp_path,
                capture_output=True,
                text=True,
            )
            assert (done.returncode, done.stderr) == (2, f"error: {name}: cannot be written: File too large\n")
    assert old.read_text() == "as it was" and list(old.parent.iterdir()) == [old]


def test_a_file_keeps_its_permissions_and_its_links(write, tmp_path):
    target, link = write("target", "old"), tmp_path / "link"
    target.chmod(0o600)
    link.symlink_to(target)
    write_file(link, "new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_pipe_gets_utf8_under_a_windows_code_page(moot, write):
    write("small.lp", SMALL + 'label(a, "Zoë の案").')
    windows = {"PYTHONIOENCODING": "cp1252"}
    assert 'label(a, "Zoë の案").' in moot("export", "small.lp", env=windows).stdout
    out = moot("run", "small.lp", "--why", env=windows).stdout
    assert "Zoë の案" in out and "└─" in out


def test_a_label_forges_no_line_and_moves_no_cursor(moot, write):
    write("odd.lp", SMALL + "".join(f'label({x}, "{x}{FORGED}").' for x in ("a", "ann", "e")) + f'topic("T{FORGED}").')
    moot("run", "odd.lp", "--id", "odd", "--save-test", "saved.lp")
    exported = moot("export", "odd.lp").stdout
    shown = (["show", "odd", "--why"], ["list"], ["ask", "odd", "evidence"], ["why", "a", "odd"])
    for out in (moot(*command).stdout for command in shown):
        assert not re.search(r"^\s*(9  Critic|Blocking)|[\x1b\x9b]", out, re.M)
    for out in (exported, moot("why", "a", "odd", "--dot").stdout, moot("report", "odd", "-o", "-").stdout):
        assert not re.search(r"[\x1b\x9b]", out)
    clingo.Control().add(exported)
    moot("test", "saved.lp")


def test_an_id_with_a_slash_is_not_taken_for_a_file(moot, write):
    write("small.lp", SMALL)
    moot("run", "small.lp", "--id", "team/q1")
    assert "chosen(a)" in moot("why", "chosen(X)", "team/q1").stdout
