"""`moot audit`, `moot diff` and `moot rules`."""

import json
import re
from pathlib import Path

FAULTS = Path(__file__).parents[1] / "engine" / "audit" / "faults"
DOCS = Path(__file__).parents[2] / "docs"
SMALL = ("--experts", "2", "--areas", "1", "--issues", "1")


def test_json_follows_the_contract_and_a_violation_is_exit_1(moot):
    found = json.loads(moot("audit", "round-robin", *SMALL, "--json", status=1).stdout)["properties"]
    assert {p["name"]: p["verdict"] for p in found if p["counterexample"]} == {"issue_to_owner": "violated"}


def test_unknown_is_exit_3(moot, write):
    write("never.lp", ":- not unintegrated. :- unintegrated.")
    assert "contradict" in moot("audit", "--assume", "never.lp", status=3).stdout


def test_an_earlier_counterexample_is_kept(moot, write, tmp_path):
    write("found/terminates.lp", "% mine\n")
    for _ in range(2):
        moot("audit", "paper", "--only", "terminates", *SMALL, "--save", "found", status=1)
    assert sorted(path.name for path in (tmp_path / "found").iterdir()) == ["terminates.lp", "terminates_2.lp"]
    assert (tmp_path / "found/terminates.lp").read_text() == "% mine\n"


def test_what_a_proof_trusts_and_needs_stands_beside_it(moot, write):
    write("swarm.lp", (FAULTS / "swarm.lp").read_text())
    write("duo.lp", "expert(ann, a). expert(bob, b).")
    write("calm.lp", "% Nobody raises a legal issue.\n:- open(_, legal).")
    asked = ("audit", "swarm.lp", "--only", "terminates", "--scenario", "duo.lp", "--assume", "calm.lp")
    lines = [line.strip() for line in moot(*asked).stdout.partition("terminates")[2].splitlines()]
    assert lines[1].startswith("only with finitely many claims: agents who keep talking never stop")
    assert lines[2] == "trusting calm.lp"
    assert "for ever" in moot(*asked, "--outside", status=1).stdout


def test_the_page_has_verdicts_steps_and_routes_and_keeps_text_as_text(moot, write, tmp_path):
    rules = (
        'policy_team("<b>"). next(speak("<b>")) :- not signalled(ok).\n%! <script>\nnext(conclude) :- signalled(ok).'
    )
    write("loop.lp", f'policy_signal("<b>", ok).\n{rules}')
    moot("audit", "loop.lp", "--html", "audit.html", status=1)
    page = (tmp_path / "audit.html").read_text("utf-8")
    assert all(text in page for text in ("1 is violated", "for ever.", "start → &lt;b&gt;", "&lt;script&gt;"))
    assert "<script" not in page
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))


def test_a_page_says_that_the_policys_own_property_was_not_checked(moot, tmp_path):
    assert "add --property tested_last" in moot("audit", "retry", "--html", "audit.html").stderr
    page = (tmp_path / "audit.html").read_text("utf-8")
    assert "Not checked: tested_last." in page and 'class="verdict decided"' not in page


def test_diff_says_alike_or_different(moot):
    assert "act alike" in moot("diff", "paper", "paper", *SMALL).stdout
    assert json.loads(moot("diff", "paper", "default", *SMALL, "--json", status=1).stdout)["verdict"] == "different"


def test_rules_gives_sentence_place_and_predicates(moot, write):
    write("p.lp", '% Stop.\n\n%! Nothing is "open" for {A}.\nnext(conclude) :- expert(A, _), not open(_, _).\n')
    ((rule,),) = (page["rules"] for page in json.loads(moot("rules", "p.lp", "--json").stdout)["files"])
    assert (rule["line"], rule["reads"], rule["derives"]) == (4, ["expert/2", "open/2"], ["next/1"])
    assert rule["sentence"] == 'Nothing is "open" for {A}.'
    graph = moot("rules", "p.lp", "--dot").stdout
    assert '"expert/2" -> "next/1";' in graph
    assert '"open/2" -> "next/1" [style=dashed];' in graph


def test_rules_suggests_a_name(moot):
    assert "did you mean critic?" in moot("rules", "critc", status=2).stderr
    assert moot("rules", "stale").stdout == moot("rules", "critic/stale").stdout


def test_the_vocabulary_page_is_up_to_date(moot):
    assert moot("rules", "--vocabulary").stdout == (DOCS / "vocabulary.md").read_text("utf-8")
