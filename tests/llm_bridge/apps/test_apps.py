"""`moot audit` of an app gives the verdict that its real runs bear out."""

import json
import sys
from pathlib import Path

import pytest
from random_apps import judged

from moot.llm_bridge import audit_app

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def beside_the_apps(monkeypatch):
    monkeypatch.setattr(sys, "path", [str(Path(__file__).parent), *sys.path])


def ending(audit):
    return next(verdict for verdict in audit.properties if verdict.name == "terminates")


@pytest.mark.parametrize(
    ("name", "most", "kind", "cause"),
    [
        ("counted", 6, "bounded", "drafts changes at"),
        ("configured", 9, "bounded", "most_rounds"),
        ("debate", 5, "bounded", "talk.count"),
        ("summed", 4, "bounded", "tries"),
        ("by_length", 5, "bounded", "messages"),
        ("fanned_out", None, "bounded", "drafts"),
        ("nested", 2, "bounded", "drafts"),
        ("never_counted", None, "broken", "nothing increments revisions"),
        ("reset", None, "broken", "drafts is reset at"),
        ("reset_by_helper", None, "broken", "drafts is reset at"),
        ("skips_the_count", None, "broken", "one path through `write` ("),
        ("nested_loop", None, "broken", "nothing increments revisions"),
    ],
)
def test_each_shape_gets_its_verdict_and_its_cause(name, most, kind, cause):
    audit = audit_app(f"graphs:{name}", only=["terminates"])
    assert (ending(audit).verdict, ending(audit).most_turns) == ("proved" if kind == "bounded" else "violated", most)
    assert all(loop.kind == kind and cause in loop.because and "graphs.py:" in loop.because for loop in audit.loops)
    assert audit.loops


@pytest.mark.parametrize(("name", "status"), [("counted", 0), ("fanned_out", 0), ("nested_loop", 1)])
def test_a_port_has_the_verdicts_of_its_app(moot, tmp_path, name, status):
    moot("port", f"graphs:{name}", "-o", str(tmp_path / "team.lp"))
    targets = (f"graphs:{name}", str(tmp_path / "team.lp"))
    direct, ported = (json.loads(moot("audit", x, "--json", status=status).stdout) for x in targets)
    assert direct["loops"] == ported["loops"]
    assert [(x["verdict"], x["why"]) for x in direct["properties"]] == [
        (x["verdict"], x["why"]) for x in ported["properties"]
    ]


def test_the_caller_may_give_other_values(moot):
    assert "after 13 turns" in moot("audit", "graphs:configured", "--config", '{"most_rounds": 5}').stdout
    shown = moot("audit", "graphs:counted", "--input", '{"drafts": 2}').stdout
    assert "after 2 turns" in shown and "drafts starts at 2, as given" in shown and ":-" not in shown
    assert "did you mean drafts" in moot("audit", "graphs:counted", "--input", '{"draft": 2}', status=2).stderr
    assert "is not JSON" in moot("audit", "graphs:counted", "--input", "{", status=2).stderr


def test_the_page_draws_each_loop(moot, tmp_path):
    moot("audit", "graphs:reset", "--html", str(tmp_path / "page.html"), status=1)
    page = (tmp_path / "page.html").read_text()
    assert 'aria-label="A loop through write, judge"' in page and "drafts is reset at" in page
    assert "verdict decided" not in page and "Its cap fails" in page
    assert page.count("should cap this loop") == 1 and "The run goes on for ever" not in page


@pytest.mark.parametrize("seed", [*range(12), 234])
def test_a_random_app_does_what_its_verdict_says(seed, tmp_path):
    verdict, is_borne_out = judged(seed, tmp_path)
    assert is_borne_out and verdict.verdict != "unknown"
