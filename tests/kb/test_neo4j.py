"""A Neo4j as people really have one: far away, behind TLS, and holding data of their own."""

import shutil
import ssl
import subprocess

import pytest
from distance import Proxy
from kept import keep, played

from moot.engine import ServiceError
from moot.kb import ask, open_store


def test_a_turn_is_one_round_trip(server, monkeypatch):
    monkeypatch.setattr("moot.kb.neo4j._PULSE", 600)  # A server that is slow to reply is also asked whether it lives.
    with Proxy(server.port) as proxy, open_store(f"bolt://{proxy.address}") as store:
        recorder = keep(store, turns=0)
        before = proxy.trips
        for turn in played().turns:
            recorder.append(played(), turn)
        assert proxy.trips - before == len(played().turns)


def test_a_routing_uri_asks_for_no_route_between_turns(server, caplog):
    with open_store(server.uri) as store:
        recorder = keep(store, turns=1)
        with caplog.at_level("DEBUG", "neo4j.io"):
            recorder.append(played(), played().turns[1])
    assert [line.split("C: ")[1].split()[0] for line in caplog.messages if "  C: " in line] == ["RUN", "PULL"]


def test_a_server_700_ms_away_works(server):
    with open_store(server.uri) as near:
        keep(near, "near", turns=2)
    with Proxy(server.port, delay=0.7) as proxy, open_store(f"bolt://{proxy.address}") as store:
        keep(store, turns=2)
        assert store.read("farm").turns == played().turns[:2]


@pytest.mark.parametrize("scheme", ["neo4j+s", "bolt+ssc"])
def test_tls_to_a_server_without_it_is_named(server, scheme):
    plain = scheme.partition("+")[0]
    with open_store(f"{scheme}://127.0.0.1:{server.port}") as store, pytest.raises(ServiceError) as failure:
        store.discussions()
    assert str(failure.value).endswith(f"does not use TLS; write {plain}://")


def test_a_server_behind_tls_says_what_to_write(server, require, tmp_path, monkeypatch):
    require("" if shutil.which("openssl") else "a certificate needs openssl, which is not on PATH")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext"
    subprocess.run([*request.split(), "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")

    def refusal(scheme):
        with open_store(f"{scheme}://{proxy.address}") as store, pytest.raises(ServiceError) as failure:
            store.discussions()
        return str(failure.value)

    with Proxy(server.port, tls=tls) as proxy:
        assert all("does not trust; if you do, write bolt+ssc://" in refusal(s) for s in ("bolt", "bolt+s"))
        with open_store(f"bolt+ssc://{proxy.address}") as store:
            assert store.discussions() == []
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
        assert refusal("bolt").endswith("needs TLS; write bolt+s://")


@pytest.fixture
def constrain(server):
    names = []

    def add(rule):
        names.append(f"theirs{len(names)}")
        server.query(f"CREATE CONSTRAINT {names[-1]} FOR {rule} IS UNIQUE")

    yield add
    for name in names:
        server.query(f"DROP CONSTRAINT {name}")


def test_the_owners_unique_constraints_bind_none_of_moots_nodes(server, constrain, tmp_path):
    for rule in ("(n:Agent) REQUIRE n.name", "(n:Discussion) REQUIRE n.topic", "(n:Option) REQUIRE n.sku"):
        constrain(rule)
    server.query("CREATE (:Agent {name: 'ann'})")
    with open_store(server.uri) as store, open_store(tmp_path) as plain:
        for id in ("one", "two"):
            keep(store, id)
        assert [summary.id for summary in store.discussions()] == ["one", "two"]
        assert ask(store, "two", "who claimed loam").answers[0].term == "ann"
        store.copy("two", plain)
        assert plain.read("two") == store.read("two") and len(plain.read("two").graph.labelled("Agent")) == 4
    counts = {label: server.query(f"MATCH (n:{label}) RETURN count(n) AS n")[0]["n"] for label in ("Agent", "Option")}
    assert counts == {"Agent": 1, "Option": 4}


def test_any_other_constraint_asks_for_a_database_of_moots_own(server, constrain):
    constrain("()-[r:HEARD]-() REQUIRE r.turn")
    with open_store(server.uri) as store, pytest.raises(ServiceError, match="give Moot a database of its own"):
        keep(store)
