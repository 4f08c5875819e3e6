"""The commands that the manual shows really print what it shows.

In a `console` block, `$ command` is run in the page's own empty folder, and each line under it must appear in the
output, in order. `...` stands for whatever is left out, and a trailing `# exit N` gives a status other than 0. A block
after the line "File `NAME`:" is saved first; after "Add to `NAME`:" it is added to that file.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:(File|Add to) `(\S+)`:\n+)?```(\w*)\n(.*?)^```$", re.M | re.S)


def _check(shown, printed, command):
    remaining = " ".join(printed.split())
    for piece in re.split(r"\n|\.\.\.", shown):
        wanted = " ".join(piece.split())
        assert wanted in remaining, f"`{command}` does not print {wanted!r} there:\n{printed}"
        remaining = remaining.partition(wanted)[2] if wanted else remaining


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if "```console" in p.read_text("utf-8")], ids=lambda page: page.name)
def test_the_commands_print_what_is_shown(page, tmp_path):
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for mode, name, language, body in BLOCK.findall(page.read_text("utf-8")):
        if name:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            with (tmp_path / name).open("w" if mode == "File" else "a", encoding="utf-8") as file:
                file.write(body)
        for step in re.split(r"^\$ ", body, flags=re.M)[1:] if language == "console" else ():
            command, _, shown = step.partition("\n")
            status = int(found[1]) if (found := re.search(r"# exit (\d+)$", command)) else 0
            done = subprocess.run(
                command,
                shell=True,
                cwd=tmp_path,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            assert done.returncode == status, f"`{command}`:\n{done.stdout}"
            _check(shown, done.stdout, command)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in _anchors(target), f"{file}#{anchor}"


def _anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_api_page_names_everything_public():
    import moot.engine
    import moot.kb
    import moot.llm_bridge

    page = (ROOT / "docs/python.md").read_text("utf-8")
    for package in (moot.engine, moot.kb, moot.llm_bridge):
        assert [name for name in package.__all__ if not getattr(package, name) or f"`{name}" not in page] == []
