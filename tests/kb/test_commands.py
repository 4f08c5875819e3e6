"""The commands on stored discussions, as a user runs them."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from kept import AWKWARD, FARM, as_json, awkward_case, keep, played
from model_server import ModelServer

from moot.engine import parse
from moot.engine.answers.discussion import Discussion
from moot.engine.logic.library import standard_library
from moot.kb import open_store, recording

STORE = ".moot/discussions.db"


@pytest.fixture
def home(tmp_path):
    """The default store of the folder that `moot` runs in."""
    with open_store(tmp_path / STORE) as store:
        yield store


@pytest.mark.slow
def test_show_prints_what_run_printed(moot, write, location):
    file = write("farm.lp", FARM)
    ran = moot("run", "farm.lp", "--answer-sets", "--store", location)
    file.unlink()
    assert moot("show", "farm-1", "--answer-sets", "--store", location).stdout == ran.stdout
    assert json.loads(moot("resume", "farm-1", "--json", "--store", location).stdout) == as_json(played(), "farm-1")


def test_list_and_delete(moot, home):
    assert "no discussion is stored in .moot/discussions.db" in moot("list").stderr
    keep(home)
    keep(home, "half", turns=3)
    assert [line.split()[3:5] for line in moot("list").stdout.splitlines()[1:]] == [
        [str(len(played().turns)), "concluded"],
        ["3", "unfinished"],
    ]
    assert "did you mean half?" in moot("delete", "farm", "hlaf", status=2).stderr
    moot("delete", "half")
    assert [found["id"] for found in json.loads(moot("list", "--json").stdout)["discussions"]] == ["farm"]


def test_show_leaves_an_unfinished_discussion_so_and_resume_finishes_it(moot, home):
    keep(home, turns=4)
    shown = json.loads(moot("show", "farm", "--json").stdout)
    assert (shown["outcome"], len(shown["turns"]), shown["decision"]["leading"]) == ("unfinished", 4, ["north"])
    assert home.read("farm").result is None
    assert json.loads(moot("resume", "farm", "--json").stdout) == as_json(played())
    assert home.read("farm").result.turns == played().turns


def test_resume_goes_past_the_turn_limit_only_when_told(moot, home):
    keep(home, discussion=played(max_turns=5))
    assert json.loads(moot("resume", "farm", "--json").stdout)["outcome"] == "turn_limit"
    assert "can only raise it" in moot("resume", "farm", "--max-turns", 4, status=2).stderr
    assert json.loads(moot("resume", "farm", "--max-turns", 99, "--json").stdout) == as_json(played())


@pytest.mark.slow
def test_a_seat_is_named_in_the_way_back_and_its_turns_replay(moot, home):
    replies = [["claim(loam)"]]

    def seat(_floor):
        if not replies:
            raise KeyboardInterrupt
        return replies.pop()

    with pytest.raises(KeyboardInterrupt) as stop, recording(home) as recorder:
        Discussion(parse(FARM), seats={"ann": seat}, recorder=recorder, id="my farm").run()
    assert stop.value.__notes__[0].endswith(f"moot resume 'my farm' --store {home.location} --seat ann")
    assert "a seat has spoken for ann" in moot("resume", "my farm").stderr
    assert "come out as they are stored" in moot("replay", "my farm").stdout


@pytest.mark.slow
def test_a_discussion_keeps_the_rules_that_it_ran_under(moot, home):
    older = tuple(source for source in standard_library() if source.name != "asp/library/critic/stale.lp")
    then = played(library=older)
    with recording(home) as recorder:
        recorder.begin(Discussion(then.scenario, library=older, turns=then.turns[:1], id="farm"))
    assert json.loads(moot("resume", "farm", "--json").stdout) == as_json(then) != as_json(played())
    moot("replay", "farm")
    (difference,) = json.loads(moot("replay", "farm", "--current-rules", "--json", status=1).stdout)["differences"]
    assert difference["derived"] == [f"logged({difference['turn']},critic,flag(stale(forecast),blocking))"]


def test_replay_finds_the_first_turn_that_was_tampered_with(moot, home, tmp_path):
    keep(home)
    with closing(sqlite3.connect(tmp_path / STORE)) as other, other:
        other.execute("UPDATE nodes SET properties = replace(properties, 'prefer(north)', 'prefer(south)')")
    n, who = next((turn.n, turn.speaker) for turn in played().turns if "prefer(north)" in turn.moves)
    out = moot("replay", "farm", status=1).stdout
    assert f"Turn {n}\n  stored:  logged({n},{who},prefer(south))\n  derived: logged({n},{who},prefer(north))" in out
    assert out.count("Turn ") == 1


def test_replay_checks_the_decision_too(moot, home):
    recorder, result = keep(home, turns=99), played().result()
    recorder.finish(played(), replace(result, atoms=(*result.atoms, "chosen(south)")))
    assert "The decision\n  stored:  chosen(south)" in moot("replay", "farm", status=1).stdout


def test_replay_lists_every_turn_that_another_policy_routes_otherwise(moot, home, write):
    keep(home)
    assert "none of the" in moot("replay", "farm", "--policy", "default").stdout
    write("ann.lp", "%! Ann knows best.\nnext(speak(ann)).")
    found = json.loads(moot("replay", "farm", "--policy", "ann.lp", "--json").stdout)["differences"]
    assert [d["turn"] for d in found] == [turn.n for turn in played().turns if turn.speaker != "ann"]
    assert (found[0]["derived"], found[0]["because"]) == (["next(speak(ann))"], "Ann knows best.")


def test_why_explains_a_stored_turn(moot, home):
    keep(home)
    assert json.loads(moot("why", "next(review)", "farm", "--turn", 3, "--json").stdout)["holds"]
    assert json.loads(moot("show", "farm", "--why", "--json").stdout)["turns"][2]["why"]["holds"]


def test_ask_says_what_served_and_cites_turns(moot, home):
    keep(home)
    assert moot("ask", "farm", "who", "claimed", "loam").stdout == (
        "who claimed loam  (answered by the graph)\n  Ann claimed the loam sample.  [turn 1]\n"
    )
    answer = json.loads(moot("ask", "farm", "chosen(X)", "--json").stdout)
    assert (answer["served_by"], answer["answers"][0]["atom"]) == ("solver", "chosen(north)")


def test_ask_shows_the_query_that_a_model_understood(moot, home):
    keep(home)
    with ModelServer() as model:
        question = model.reads({"Who brought up the loam sample?": [{"kind": "who_claimed", "subject": "loam sample"}]})
        assert moot("ask", "farm", question, *model.options).stdout.startswith(
            "who claimed loam  (answered by the graph)"
        )


def test_run_recalls(moot, home, write):
    keep(home)
    write("next.lp", "option(north; south). expert(cy, soil).")
    assert "The panel chooses north" in moot("run", "next.lp", "--recall", "farm").stdout


def test_copy_goes_on_past_a_taken_id(moot, home, store, location):
    keep(home)
    keep(home, "other", turns=2)
    keep(store, turns=1)
    done = moot("copy", ".moot", location, status=2)
    assert done.stdout == "Copied other.\n" and "the id farm is taken" in done.stderr
    assert moot("copy", location, STORE, "other").stdout == "other is already there.\n"
    assert len(store.read("farm").turns) == 1


def test_awkward_text_is_printed_as_text(moot, home):
    keep(home, AWKWARD[3], played(awkward_case()))
    out = moot("show", AWKWARD[3]).stdout + moot("list").stdout
    assert all(text.replace("\n", " ") in out for text in AWKWARD[:-1])
    assert "[bold red]loud[/] \\x1b[2J :smile:" in out and "\x1b" not in out


@pytest.mark.slow
def test_a_store_of_format_1_opens_whole(moot, home, tmp_path, request):
    """The fixture is never made again: every later release has to pass this as it is."""
    fixtures = request.path.parent / "fixtures"
    shutil.copy(fixtures / "format-1.db", tmp_path / "old.db")
    expected = json.loads((fixtures / "format-1.json").read_text(encoding="utf-8"))
    moot("copy", "old.db", ".moot/")
    for id, command in (("finished", "show"), ("unfinished", "resume")):
        document = json.loads(moot(command, id, "--json").stdout)
        assert [turn["moves"] for turn in document["turns"]] == expected["moves"]
        assert (document["outcome"], document["decision"]["chosen"]) == ("concluded", expected["chosen"])
    moot("replay", "finished")
    assert "Ann claimed the loam sample" in moot("ask", "finished", "who claimed loam").stdout
    assert "defeated(forecast)" in moot("ask", "finished", "defeated(X)").stdout
    assert moot("report", "finished").stderr == ""
