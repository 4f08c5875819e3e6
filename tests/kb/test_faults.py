import json
import os
import resource
import shlex
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import neo4j_server
import pytest
from kept import FARM, as_json, keep, played

from moot.engine import BadInput, NoAnswerSet, ServiceError, parse
from moot.engine.answers.discussion import Discussion
from moot.kb import open_store, recording

SECRET = "s3cr@t/pa:ss#word"


def resumed_by(note, moot):
    """Run the command that a note gives."""
    command = shlex.split(note.partition("to go on, run: moot ")[2])
    return json.loads(moot(*command, "--json").stdout)


def test_reading_makes_no_store(tmp_path):
    with open_store(tmp_path / "deep" / "store.db") as store:
        assert store.discussions() == []
        with pytest.raises(BadInput, match="there is no discussion x"):
            store.delete("x")
    assert list(tmp_path.iterdir()) == []


def test_an_empty_file_becomes_a_store(write):
    with open_store(write("store.db", "")) as store:
        keep(store, turns=0)
        assert len(store.discussions()) == 1


@pytest.mark.parametrize("content", ["\n", "option(a).\n", "option(a).\n" * 500, "another program's"])
def test_a_file_that_is_no_store_is_left_alone(write, content):
    path = write("notes", content)
    if content == "another program's":
        path.unlink()
        with closing(sqlite3.connect(path)) as other:
            other.execute("CREATE TABLE nodes (x)")
    first = path.read_bytes()
    for use in (lambda store: store.discussions(), keep):
        with open_store(path) as store, pytest.raises(BadInput, match="notes: the file is not a Moot store"):
            use(store)
    assert path.read_bytes() == first and list(path.parent.iterdir()) == [path]


def test_a_damaged_store_says_so(tmp_path):
    path = tmp_path / "store.db"
    with open_store(path) as store:
        keep(store)
    with closing(sqlite3.connect(path)) as other, other:
        other.execute("DELETE FROM nodes WHERE key = 'Turn:2'")
    with open_store(path) as store, pytest.raises(ServiceError, match="is damaged: it lacks its rules or a turn"):
        store.read("farm")
    os.truncate(path, 20_000)
    with open_store(path) as store, pytest.raises(ServiceError, match="the file is damaged"):
        store.read("farm")


def test_a_folder_that_cannot_be_made_is_named(write):
    with open_store(write("file", "") / "store.db") as store, pytest.raises(ServiceError, match="cannot be opened"):
        keep(store)


def test_a_newer_format_is_refused(location, request):
    with open_store(location) as store:
        keep(store, turns=0)
    if location.startswith("neo4j:"):
        request.getfixturevalue("_server").query("MATCH (s:Moot:Store) SET s.format = 3")
    else:
        with closing(sqlite3.connect(location)) as other:
            other.execute("PRAGMA user_version = 3")
    for use in (lambda store: store.discussions(), lambda store: keep(store, "new")):
        with open_store(location) as store, pytest.raises(BadInput, match=r"has format 3, .* 2 at most; upgrade Moot"):
            use(store)


def test_a_full_disk_loses_no_finished_turn(moot, write, tmp_path):
    with open_store(tmp_path / "probe.db") as probe:
        keep(probe, turns=4)
        room = (tmp_path / "probe.db-wal").stat().st_size
    write("farm.lp", FARM)
    done = subprocess.run(
        [sys.executable, "-B", "-m", "moot.cli", "run", "farm.lp", "--id", "farm"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 4 and "is the disk full?" in done.stderr
    with open_store(tmp_path / ".moot") as store:
        kept = len(store.read("farm").turns)
    assert 0 < kept < len(played().turns)
    assert f"{kept:>3}  " in done.stdout and f"\n{kept + 1:>3}  " not in done.stdout
    assert resumed_by(done.stderr, moot) == as_json(played())


@pytest.mark.parametrize("uri", ["http://u:{}@127.0.0.1:1", "neo4j://u:{}@127.0.0.1:1/db", "bolt:/u:{}@127.0.0.1:1"])
def test_a_malformed_uri_is_not_repeated(uri):
    with pytest.raises(BadInput, match=r"^write a Neo4j store as neo4j://HOST:PORT, and name any database in \w+$"):
        open_store(uri.format(SECRET))


@pytest.mark.parametrize("silent", [False, True])
@pytest.mark.slow
def test_a_server_that_is_down_or_silent_is_named_without_the_password(moot, silent):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if silent:
            ours.listen()
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        done = moot("list", status=4, env={"NEO4J_URI": f"neo4j://ann:{SECRET}@{address}"})
    assert done.stderr.startswith(f"error: Neo4j at neo4j://ann@{address} does not answer; is it running")
    assert "s3cr" not in done.stderr and done.stderr.count("\n") == 1


def test_the_password_comes_from_the_uri_or_the_environment(server, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", server.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", SECRET)
    with open_store() as store, pytest.raises(ServiceError, match="refused the user neo4j or the password") as refusal:
        store.discussions()
    assert "s3cr" not in str(refusal.value)
    with open_store(server.uri.replace("//", f"//neo4j:{neo4j_server.PASSWORD}@")) as store:
        keep(store, turns=1)
    assert neo4j_server.PASSWORD not in store.location + str(server.query("MATCH (n) RETURN n"))


def test_a_database_that_is_not_there_is_named(server, monkeypatch):
    monkeypatch.setenv("NEO4J_DATABASE", "absent")
    with open_store(server.uri) as store, pytest.raises(ServiceError, match="absent"):
        store.discussions()


def test_other_data_in_the_database_is_left_alone(server):
    server.query("CREATE (:Discussion {discussion: 'farm', key: 'Discussion'})-[:SAID]->(:Agent {discussion: 'farm'})")
    with open_store(server.uri) as store:
        assert store.discussions() == []
        keep(store)
        store.delete("farm")
    assert server.query("MATCH (n {discussion: 'farm'}) RETURN count(n) AS n") == [{"n": 2}]


@pytest.mark.parametrize("mishap", [signal.SIGSTOP, signal.SIGKILL], ids=["freezes", "restarts"])
def test_a_run_that_loses_its_server_resumes_to_the_same_end(server, moot, mishap):
    try:
        with pytest.raises(ServiceError, match="does not answer") as failure:  # noqa: SIM117
            with open_store(server.uri) as store, recording(store) as recorder:
                discussion = Discussion(parse(FARM), recorder=recorder, id="farm")
                while discussion.step().n < 5:
                    pass
                server.process.send_signal(mishap)
                discussion.run()
    finally:
        if mishap == signal.SIGSTOP:
            server.process.send_signal(signal.SIGCONT)
        else:
            server.__exit__()
            server.__enter__()
    with open_store(server.uri) as store:
        assert store.read("farm").turns[:5] == discussion.turns == played().turns[:5]
    assert resumed_by(failure.value.__notes__[0], moot) == as_json(played())


def test_a_fault_of_the_scenario_is_not_offered_for_resuming(tmp_path):
    with pytest.raises(NoAnswerSet) as failure, open_store(tmp_path) as store, recording(store) as recorder:
        Discussion(parse(FARM + ":- spoke(bob)."), recorder=recorder, id="farm").run()
    assert failure.value.__notes__[-1] == "the turns so far are stored as farm"
