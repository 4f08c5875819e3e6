"""What was written against a release, or stored and saved with it, works today. `record.py` made each folder here."""

import json
import re
import shutil
from pathlib import Path

import offered
import pytest

pytestmark = pytest.mark.parametrize("release", sorted(Path(__file__).parent.glob("format-*")), ids=lambda p: p.name)


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def within(old, new):
    """The new document cut down to the keys of the old one."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


def moves(document):
    return [turn["moves"] for turn in document["turns"]]


def at_any_depth(keys):
    """A proof's nodes have the same keys at every level. Its depth and its variables are those of the inner rules."""
    return {re.sub(r"(\.because\[\])+", ".because[]", key) for key in keys if ".bindings." not in key}


def as_stored(document):
    """The document without its justifications, which are derived when they are asked for."""
    if isinstance(document, dict):
        return {key: as_stored(value) for key, value in document.items() if key != "justification"}
    return list(map(as_stored, document)) if isinstance(document, list) else document


def justified(document):
    return [
        {found["atom"] for found in part.get("justification", ())}
        for part in (document["decision"], *document["turns"])
    ]


def test_every_documented_call_still_binds(release):
    def positional(parameters):
        return [name for name, (kind, _) in parameters.items() if "POSITIONAL" in kind]

    now = offered.api()
    for name, before in recorded(release, "offered")["api"].items():
        assert name in now
        if before is not None:
            after = now[name]
            assert before.keys() - {"edition"} <= after.keys(), name
            assert positional(before) == positional(after)[: len(positional(before))], name
            assert [p for p, (_, required) in after.items() if required and not before.get(p, ["", False])[1]] == [], (
                name
            )


def test_every_command_keeps_its_options(release):
    before = recorded(release, "offered")["options"]
    kept = {name: {flag: f for flag, f in flags.items() if flag != "--edition"} for name, flags in before.items()}
    assert within(kept, offered.options()) == kept


def test_every_predicate_keeps_its_roles(release):
    now = offered.predicates()
    before = recorded(release, "offered")["predicates"]
    assert [name for name, roles in before.items() if not set(roles) <= set(now.get(name, ()))] == []


def test_no_new_predicate_takes_over_an_older_files_helper_unless_the_changelog_says_so(release, moot, write):
    changelog = (release.parents[2] / "CHANGELOG.md").read_text("utf-8")
    added = offered.predicates().keys() - recorded(release, "offered")["predicates"].keys()
    new = [name.split("/") for name in added if f"`{name}`" not in changelog]
    atoms = sorted(f"{name}({','.join(['mine'] * int(arity))})".removesuffix("()") for name, arity in new)
    write("own.lp", "".join(f"{atom}.\nkept({number}) :- {atom}.  % intended\n" for number, atom in enumerate(atoms)))
    case = release / "inputs" / "case.lp"
    [answer] = json.loads(moot("solve", case, "own.lp", "--json").stdout)["answer_sets"]
    assert {*atoms, *(f"kept({number})" for number in range(len(atoms)))} <= set(answer)
    alone, beside = (json.loads(moot("run", case, *more, "--json").stdout) for more in ([], ["own.lp"]))
    assert (beside["turns"], beside["decision"]) == (alone["turns"], alone["decision"])


@pytest.mark.slow
def test_every_command_keeps_its_json_keys_and_its_status(release, moot, tmp_path):
    shutil.copytree(release / "inputs", tmp_path, dirs_exist_ok=True)
    lost = {}
    # Only a rule with an aggregate has every key that a step of a proof can have.
    summed = offered.keys(json.loads(moot("why", "factor(echo,chapel,5)", "case.lp", "--json").stdout))
    in_proofs = {key for key in summed if ".literals[]." in key}
    for line, before in recorded(release, "offered")["json"].items():
        done = moot(*line.replace("../", f"{release}/").split(), "--json", status=before["status"])
        now = offered.keys(json.loads(done.stdout)) | (in_proofs if line.startswith("why chosen(chapel)") else set())
        lost[line] = at_any_depth(before["keys"]) - at_any_depth(now)
    assert {line: keys for line, keys in lost.items() if keys} == {}


@pytest.mark.slow
def test_saved_tests_are_renewed_and_saved_counterexamples_still_catch_their_policy(release, moot, tmp_path):
    shutil.copytree(release / "saved", tmp_path / "saved")
    done = moot("test", "--update", "saved")
    assert "not saved from a run" not in done.stderr
    assert json.loads(moot("test", "saved", "--json").stdout)["passed"] >= 7
    found = release / "counterexamples"
    caught = json.loads(moot("test", found, "--policy", release / "inputs/closes_early.lp", "--json", status=1).stdout)
    assert (caught["passed"], caught["failed"]) == (0, len(list(found.glob("*.lp"))))
    moot("test", found, "--policy", "default")


@pytest.mark.slow
def test_a_store_opens_whole_and_goes_on(release, moot, tmp_path):
    shutil.copy(release / "store.db", tmp_path / "old.db")
    store, stored = ("--store", "old.db"), recorded(release, "stored")
    for id, before in as_stored(stored).items():
        shown = json.loads(moot("show", id, "--json", "--answer-sets", *store).stdout)
        assert all(old <= new for old, new in zip(justified(stored[id]), justified(shown), strict=True)), id
        assert within(before["turns"], shown["turns"]) == before["turns"], id
        assert (shown["outcome"], shown["decision"]["chosen"]) == (before["outcome"], before["decision"]["chosen"])
        assert before["outcome"] == "unfinished" or within(before, shown) == before, id
    for id in stored.keys() - {"budget", "chat", "halfway"}:
        moot("replay", id, *store)
    if "first" in stored:  # The first edition is gone, but for what was stored under it.
        resumed = json.loads(moot("resume", "first-short", "--max-turns", 99, "--json", *store).stdout)
        assert moves(resumed) == moves(stored["first-whole"])
    resumed = json.loads(moot("resume", "halfway", "--json", *store).stdout)
    assert moves(resumed) == moves(stored["choir"])
    firmness = stored["choir"]["decision"]["firmness"]
    assert within(firmness, resumed["decision"]["firmness"]) == firmness
    assert "school" in moot("what-if", "choir", "--without", "echo", *store).stdout
    if release.name != "format-1":  # Its stores hold no rules for this search.
        assert "It would be chosen" in moot("what-if", "choir", *store).stdout
    moot("why", "chosen(chapel)", "choir", "--verify", *store)
    assert "Conductor" in moot("ask", "choir", "who claimed echo", *store).stdout
    for id in ("choir", "chat"):
        assert moot("report", id, *store).stderr == ""
    moot("run", release / "inputs/case.lp", "--recall", "choir", *store)
