"""What docs/stores.md promises to those who query Neo4j themselves."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from kept import FARM, keep, played

from moot.kb import ask, open_store, recording

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "stores.md").read_text(encoding="utf-8")


def test_the_five_queries(server):
    with open_store(server.uri) as store:
        keep(
            store,
            "q1",
            played(
                FARM + "mitigation(drain, drought). risk(drought, north, soil, 1). briefed(ann, drain).  % intended"
            ),
        )
        keep(store, "q2")
    paths, deciding, fallen, unsaid, record = map(server.query, re.findall("```cypher\n(.*?)```", MANUAL, re.S))
    drawn = {(row["path"][0]["term"], row["path"][1], row["path"][2]["term"]) for row in paths}
    assert {("loam", "SUPPORTS", "north"), ("audit", "ATTACKS", "brochure"), ("orders", "REVISES", "forecast")} < drawn
    assert deciding[0] == {"claim": "loam", "points": 5, "who": "ann", "turn": 1}
    assert {row["claim"]: row["beaten_by"] for row in fallen} == {
        "brochure": ["audit"],
        "forecast": ["stale(forecast)"],
    }
    assert unsaid == [{"item": "drain", "known_to": ["ann"]}]
    assert record == [{"who": "ann", "claims": 8, "stood": 8}, {"who": "bob", "claims": 8, "stood": 4}]


def test_the_schema_names_every_label_and_relationship():
    discussion = played()
    rules = "".join(source.text for source in discussion.query("queries/graph*.lp"))
    links = {name.upper() for name in re.findall(r"graph_link\(\w+, \w+(?:\([^)]*\))?, ([a-z_]+)", rules)}
    labels = {name.capitalize() for name in re.findall(r"graph_has\(\w+, ([a-z]+)", rules)}
    assert len(links) > 15 and links | labels <= set(re.findall(r"`(\w+)`", MANUAL))


def test_format_1_as_neo4j_holds_it_opens(server, tmp_path):
    """The fixture is laid out in Neo4j by plain Cypher, so that no change to Moot's writer can move it."""
    old = shutil.copy(Path(__file__).parent / "fixtures" / "format-1.db", tmp_path)
    with closing(sqlite3.connect(old)) as file:
        nodes, edges = (
            [[*row[:-1], json.loads(row[-1])] for row in file.execute(f"SELECT * FROM {t}")] for t in ("nodes", "edges")
        )
    nodes.append(["", "Store", "Store", {"format": 1}])
    server.query("UNWIND $rows AS x CREATE (n:Moot:$(x[2]) {discussion: x[0], key: x[1]}) SET n += x[3]", rows=nodes)
    server.query(
        "UNWIND $rows AS x MATCH (a:Moot {discussion: x[0], key: x[1]}), (b:Moot {discussion: x[0], key: x[3]})"
        " CREATE (a)-[r:$(x[2])]->(b) SET r = x[4]",
        rows=edges,
    )
    with open_store(old) as file, open_store(server.uri) as store:
        before = [file.read("finished"), file.read("unfinished")]
        assert [store.read(id) for id in ("finished", "unfinished")] == before
        assert server.query("MATCH (n:Store) RETURN n.format AS n") == [{"n": 1}]
        with recording(store, before[1]) as recorder:
            before[1].discussion(recorder=recorder).run()
        assert server.query("MATCH (n:Store) RETURN n.format AS n") == [{"n": 2}]
        assert store.read("finished") == before[0]
        assert ask(store, "unfinished", "evidence") == ask(store, "finished", "evidence")
