import os
from functools import cache

import neo4j_server
import pytest

from moot.engine.logic.solver import solve
from moot.kb import open_store

_solved_once = cache(solve)


@pytest.fixture(autouse=True)
def _draw_each_graph_once(monkeypatch):
    """Most tests here write the same turns, and the same program has the same answer."""
    monkeypatch.setattr("moot.kb.projection.solve", _solved_once)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all that needs Neo4j, so that one server is enough. Those tests are slow."""
    for item in items:
        if (
            "server" in getattr(item, "fixturenames", ())
            or "neo4j" in getattr(getattr(item, "callspec", None), "params", {}).values()
        ):
            item.add_marker(pytest.mark.xdist_group("neo4j"))
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def require():
    """Given the reason why a tool is missing, skip the test; CI may not."""

    def check(reason):
        if reason:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)

    return check


@pytest.fixture(scope="session")
def _server(require, tmp_path_factory):
    require(neo4j_server.lacking())
    with neo4j_server.Server(tmp_path_factory.mktemp("neo4j")) as server:
        yield server


@pytest.fixture
def server(_server, monkeypatch):
    """The tests' own Neo4j, empty, with its password in the environment."""
    _server.query("MATCH (n) DETACH DELETE n")
    monkeypatch.setenv("NEO4J_PASSWORD", neo4j_server.PASSWORD)
    return _server


@pytest.fixture(params=["sqlite", "neo4j"])
def location(request, tmp_path):
    """An empty store of each kind."""
    return request.getfixturevalue("server").uri if request.param == "neo4j" else str(tmp_path / "store.db")


@pytest.fixture
def store(location):
    with open_store(location) as opened:
        yield opened
