"""Imports point one way, and ASP is parsed in one place. An import inside a function, or only for types, counts."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from moot.engine.logic.library import ROOT

LAYERS = {"asp": 0, "engine": 1, "kb": 2, "llm_bridge": 2, "cli": 3}
FILES = {
    ".".join(("moot", *path.relative_to(ROOT.parent).with_suffix("").parts)).removesuffix(".__init__"): path
    for folder in LAYERS
    for path in (ROOT.parent / folder).rglob("*.py")
}


def imported_by(module):
    package = module if FILES[module].stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(FILES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            home = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{home}.{a.name}" if f"{home}.{a.name}" in FILES else home for a in node.names)


IMPORTS = {module: set(imported_by(module)) & FILES.keys() for module in FILES}
EDGES = [(module, other) for module, others in sorted(IMPORTS.items()) for other in sorted(others)]


def test_the_folders_import_downwards():
    crossing = [(one.split(".")[1], other.split(".")[1], one) for one, other in EDGES]
    assert ("cli", "engine", "moot.cli.shell") in crossing
    assert [edge for edge in crossing if edge[0] != edge[1] and LAYERS[edge[0]] <= LAYERS[edge[1]]] == []


def test_the_engines_folders_import_only_those_before_them():
    order = ["logic", "scenario", "explain", "policy", "discussion", "stories", "answers", "testing", "audit"]
    folders = {path.name for path in (ROOT.parent / "engine").iterdir() if (path / "__init__.py").exists()}
    assert folders == set(order)

    def rank(module):
        return next((n for n, folder in enumerate(order) if module.startswith(f"moot.engine.{folder}")), len(order))

    inside = [(one, other) for one, other in EDGES if one.startswith("moot.engine.") and ".engine." in other]
    assert [(one, other) for one, other in inside if rank(one) < rank(other)] == []


def test_no_files_import_in_a_circle():
    TopologicalSorter(IMPORTS).prepare()


@pytest.mark.parametrize("call", ["parse_string", "parse_files"])
def test_only_the_front_end_and_the_proof_checker_parse(call):
    parsing = {module for module, path in FILES.items() if call in path.read_text("utf-8")}
    assert parsing <= {"moot.engine.logic.syntax.tree", "moot.engine.explain.checker_rules"}
