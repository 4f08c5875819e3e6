"""`moot audit`, `moot diff` and `moot rules`."""

import json
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_json_follows_the_contract_and_a_violation_is_exit_1(moot):
    found = json.loads(moot("audit", "round-robin", "--json", status=1).stdout)["properties"]
    assert {p["name"]: p["verdict"] for p in found if p["counterexample"]} == {"issue_to_owner": "violated"}


def test_unknown_is_exit_3(moot, write):
    write("never.lp", ":- not unintegrated. :- unintegrated.")
    assert "contradict" in moot("audit", "--assume", "never.lp", status=3).stdout


def test_an_earlier_counterexample_is_kept(moot, write, tmp_path):
    write("found/terminates.lp", "% mine\n")
    for _ in range(2):
        moot("audit", "paper", "--only", "terminates", "--save", "found", status=1)
    assert sorted(path.name for path in (tmp_path / "found").iterdir()) == ["terminates.lp", "terminates_2.lp"]
    assert (tmp_path / "found/terminates.lp").read_text() == "% mine\n"


def test_diff_says_alike_or_different(moot):
    assert "act alike" in moot("diff", "paper", "paper").stdout
    assert json.loads(moot("diff", "paper", "default", "--json", status=1).stdout)["verdict"] == "different"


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


def test_the_vocabulary_page_is_up_to_date(moot):
    assert moot("rules", "--vocabulary").stdout == (DOCS / "vocabulary.md").read_text("utf-8")
