"""The HTML report, as headless Chromium lays it out."""

import json
import os
import re
import shutil
import subprocess
from html import unescape
from itertools import combinations

import pytest
from kept import AWKWARD, awkward_case, keep, played

from moot.cli.output import inert
from moot.cli.render.page import page
from moot.engine import BadInput
from moot.kb import open_store

QUIET = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --allow-file-access-from-files --window-size=1200,900"""

# The report allows no script, so a page around it does the measuring.
PROBE = """<iframe src="report.html" style="width: 1100px" onload="
    const page = this.contentDocument, all = (query) => [...page.querySelectorAll(query)];
    document.body.textContent = JSON.stringify({
        title: page.title,
        text: page.body.textContent,
        visible: page.body.innerText,
        headings: all('h2').map((h) => h.textContent),
        tags: all('*').map((e) => e.localName),
        fetched: this.contentWindow.performance.getEntriesByType('resource').map((r) => r.name),
        overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
        proofs: all('details:not([open]) pre').map((p) => p.textContent),
        boxes: all('.box').map((b) => ({
            text: b.querySelector('title').textContent,
            fill: getComputedStyle(b.querySelector('rect')).fill,
            at: b.querySelector('rect').getBoundingClientRect(),
        })),
        beliefs: all('#beliefs tbody tr').map((row) => [...row.cells].map((cell) => cell.innerText)),
    })"></iframe>"""


@pytest.fixture
def home(tmp_path):
    with open_store(f"{tmp_path}/.moot/") as store:
        yield store


@pytest.fixture
def browse(require, moot, write, tmp_path):
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require("" if browser else "the report is tested in Chromium, which is not on PATH")

    def look(id):
        moot("report", id, "-o", "report.html")
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [browser, *QUIET.split(), *as_root, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
        dom = subprocess.check_output([*command, write("probe.html", PROBE).as_uri()], encoding="utf-8", timeout=200)
        return json.loads(unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))

    return look


def test_the_page_has_every_part_and_fetches_nothing(home, browse, tmp_path):
    keep(home)
    seen, turns = browse("farm"), played().turns
    assert seen["headings"] == ["Decision", "Transcript", "Arguments", "Who believed what"]
    assert seen["visible"].index("The panel chooses north") < seen["visible"].index(turns[0].text)
    assert seen["fetched"] == [] and not seen["overflows"]
    assert not re.search(r"https?:|src=|@import", (tmp_path / "report.html").read_text(encoding="utf-8"))
    assert len(seen["proofs"]) == len(turns) and all("asp/policies/default.lp:" in proof for proof in seen["proofs"])
    assert "default.lp" not in seen["visible"]

    fills = {
        name: next(b["fill"] for b in seen["boxes"] if f": {name}" in b["text"])
        for name in ("Orders", "Levee", "Brochure")
    }
    assert fills["Orders"] == fills["Levee"] != fills["Brochure"]
    for a, b in combinations((box["at"] for box in seen["boxes"]), 2):
        assert a["right"] < b["left"] or b["right"] < a["left"] or a["bottom"] < b["top"] or b["bottom"] < a["top"]

    assert len(seen["beliefs"]) == len(turns) + 1
    _, ann, bob = seen["beliefs"][0]
    assert "the loam sample" in ann and "the loam sample" not in bob
    assert "Takes up flood and the loam sample." in seen["beliefs"][1][2]


def test_awkward_text_is_shown_as_text(home, browse):
    keep(home, "odd", played(awkward_case()))
    seen = browse("odd")
    assert seen["title"] == inert(" ".join(AWKWARD)).replace("\n", " ")
    assert all(inert(text) in seen["visible"] for text in AWKWARD)
    assert not {"script", "img"} & set(seen["tags"]) and not seen["overflows"]


def test_the_file_is_named_for_the_id_and_an_unfinished_discussion_has_a_page(home, moot, tmp_path):
    keep(home, "../q1/farm", turns=3)
    assert moot("report", "../q1/farm").stdout == "Wrote q1-farm.html.\n"
    text = (tmp_path / "q1-farm.html").read_text(encoding="utf-8")
    assert "The discussion is unfinished" in text and 'class="box defeated"' in text


def test_the_record_is_reported_even_if_the_rules_no_longer_run(home, monkeypatch, capsys):
    def refuse(_sources):
        raise BadInput("not in this release")

    keep(home)
    monkeypatch.setattr("moot.kb.stored.checked", refuse)
    text = page(home.read("farm"))
    assert "The panel chooses north" in text and 'class="box defeated"' in text and "next(review)" in text
    assert "the report lacks proofs and beliefs" in capsys.readouterr().err
