"""A discussion is solved with the rules and the queries that it was stored with, in either format."""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from kept import FARM, keep, played

from moot.engine import Discussion, ServiceError, parse
from moot.kb import ask, open_store, recording
from moot.llm_bridge.english.table import Table

OLD = Path(__file__).parent / "fixtures" / "format-1.db"
NOBODY = 65534


def format_of(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


@contextmanager
def only_reading(folder):
    """The folder and its files as someone sees them who may not write. Permissions do not bind root."""
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    root = os.getuid() == 0
    try:
        if root:
            os.setresuid(NOBODY, NOBODY, 0)
        yield
    finally:
        if root:
            os.setresuid(0, 0, 0)
        folder.chmod(0o755)


def test_another_releases_inner_names_give_the_same_firmness_and_graph(tmp_path):
    """Today's queries would read `first_said` and find nothing, so no claim could ever be lost."""
    today = played()
    library, queries = (
        tuple(replace(source, text=source.text.replace("first_said(", "opened_with(")) for source in sources)
        for sources in (today.library, today.queries)
    )
    with open_store(tmp_path) as store:
        keep(store, "today")
        with recording(store) as recorder:
            Discussion(parse(FARM), library=library, queries=queries, recorder=recorder, id="other").step()
        stored = store.read("other")
        with recording(store, stored) as recorder:
            result = stored.discussion(recorder=recorder).run()
        assert result.decision.firmness == today.result().decision.firmness and result.decision.firmness["claims"]
        assert store.read("other").graph.edges == store.read("today").graph.edges


def test_format_1_is_read_as_it_is_and_marked_by_its_first_write(tmp_path):
    path = shutil.copy(OLD, tmp_path / "old.db")
    with open_store(path) as store:
        before = [store.read(id) for id in ("finished", "unfinished")]
        assert all(source.name.startswith("kb/format_1/") for source in before[0].discussion().queries)
        assert "loam" in map(str, Table(before[1].discussion(), "ann", None).offered["own"].values())
        assert format_of(path) == 1
        keep(store, turns=1)
        assert format_of(path) == 2
        assert [store.read(id) for id in ("finished", "unfinished")] == before
        firmness = before[1].discussion().run().decision.firmness
        assert firmness["claims"] == before[0].result.decision.firmness["claims"]
        assert firmness["then_outcome"] == "escalated"


def test_a_wrong_edge_of_format_1_is_not_served(tmp_path):
    path = shutil.copy(OLD, tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as file, file:
        wrong = ("finished", "Agent:bob", "GIVES_UP", "Claim:loam", json.dumps({"turn": 2}))
        file.execute("INSERT INTO edges VALUES (?, ?, ?, ?, ?)", wrong)
    with open_store(path) as store:
        answer = ask(store, "finished", "who changed position")
    assert [line.text for line in answer.answers] == ["Bob gave up forecast.", "Bob gave up brochure."]


@pytest.mark.parametrize("old", [True, False], ids=["format 1", "format 2"])
def test_a_read_only_store_in_a_read_only_folder_is_read(old, tmp_path):
    with tempfile.TemporaryDirectory(prefix="a ?#% ") as name:
        path = Path(name, "store.db")
        if old:
            shutil.copy(OLD, path)
        else:
            with open_store(path) as store:
                keep(store, "finished")
        content = path.read_bytes()
        with open_store(shutil.copy(path, tmp_path / "twin.db")) as twin, open_store(tmp_path / "new.db") as target:
            expected = twin.read("finished")
            keep(target, turns=0)
            with only_reading(path.parent), open_store(path) as store:
                assert store.discussions() == twin.discussions() and store.read("finished") == expected
                assert store.copy("finished", target)
                with pytest.raises(ServiceError, match="check the permissions"):
                    store.delete("finished")
        assert path.read_bytes() == content and os.listdir(name) == ["store.db"]
