"""A real Neo4j on loopback, for the tests, the benchmark and `make neo4j`. It needs a JDK (17 or later) and Maven."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from neo4j import GraphDatabase

PASSWORD = "moot-local-password"

_HERE = Path(__file__).parent / "server"
_BUILD = Path(__file__).parents[2] / "build" / "neo4j"
_SMALL_AND_QUICK = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]


def lacking():
    """Why Neo4j cannot be started here, or nothing."""
    absent = [tool for tool in ("java", "javac", "mvn") if not shutil.which(tool)]
    return f"a real Neo4j needs a JDK and Maven, and {', '.join(absent)} is not on PATH" if absent else ""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _classpath():
    """The jars, which Maven fetches into its own cache the first time."""
    listing, pom = _BUILD / "classpath", _HERE / "pom.xml"
    if not listing.exists() or listing.stat().st_mtime < pom.stat().st_mtime:
        _BUILD.mkdir(parents=True, exist_ok=True)
        draft = listing.with_suffix(f".{os.getpid()}")
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath"
        subprocess.run(["mvn", "-B", "-q", "-f", pom, goal, f"-Dmdep.outputFile={draft}"], check=True)
        draft.replace(listing)
    return listing.read_text()


class Server:
    """It ends with the process that started it, even one that is killed."""

    def __init__(self, folder, port=None):
        self.folder, self.port = Path(folder), port or free_port()
        self.uri = f"neo4j://127.0.0.1:{self.port}"

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        command = ["java", *_SMALL_AND_QUICK, "-cp", _classpath(), _HERE / "Server.java", self.folder, str(self.port)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        if "ready\n" not in self.process.stdout:
            raise RuntimeError(f"Neo4j did not start on port {self.port}; its logs are in {self.folder}")
        changed = self.folder / "password-changed"
        if not changed.exists():
            with GraphDatabase.driver(f"bolt://127.0.0.1:{self.port}", auth=("neo4j", "neo4j")) as driver:
                change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new"
                driver.execute_query(change, new=PASSWORD, database_="system")
            changed.touch()
        self.query("RETURN 1")
        return self

    def __exit__(self, *_error):
        self.process.communicate()

    def query(self, cypher, **parameters):
        with GraphDatabase.driver(self.uri, auth=("neo4j", PASSWORD), notifications_min_severity="OFF") as driver:
            return [record.data() for record in driver.execute_query(cypher, parameters).records]


if __name__ == "__main__":
    if reason := lacking():
        sys.exit(reason)
    try:
        with Server(_BUILD / "data", int(sys.argv[1]) if sys.argv[1:] else 7687) as server:
            print(f"Neo4j is up, with its data in {server.folder}; Ctrl-C stops it. In another terminal:\n")
            print(f"  export NEO4J_URI={server.uri} NEO4J_PASSWORD={PASSWORD}", flush=True)
            server.process.wait()
    except KeyboardInterrupt:
        pass
    except RuntimeError as error:
        sys.exit(str(error))
