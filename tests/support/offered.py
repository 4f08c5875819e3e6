"""What the installed Moot offers to programs, as plain data. A release records it, and later ones must cover it."""

import importlib
import inspect

import typer

from moot.cli.main import app

PACKAGES = ("moot.engine", "moot.kb", "moot.llm_bridge", "moot.llm_bridge.autogen")

# The keys of these objects are the user's terms.
_KEYED_BY_TERMS = ("names", "truth", "areas")


def parameters(thing):
    """Each parameter's kind and whether it is required, in order."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return {}
    return {p.name: [p.kind.name, p.default is p.empty and not p.kind.name.startswith("VAR")] for p in found}


def api():
    """Every exported name and its members, with their parameters."""
    found = {}
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            thing, dotted = getattr(package, name), f"{package.__name__}.{name}"
            found[dotted] = parameters(thing)
            if inspect.isclass(thing):
                fields = {field for base in thing.__mro__ for field in inspect.get_annotations(base)}
                for member in sorted(m for m in {*dir(thing), *fields} if not m.startswith("_")):
                    value = getattr(thing, member, None)
                    found[f"{dotted}.{member}"] = parameters(value) if inspect.isfunction(value) else {}
    return found


def options():
    """For each command, each option and whether it takes a value."""
    group = typer.main.get_command(app)
    context = typer.Context(group, resilient_parsing=True)
    return {
        name: {
            flag: not parameter.is_flag
            for parameter in group.get_command(context, name).params
            for flag in parameter.opts
            if flag.startswith("-")
        }
        for name in group.list_commands(context)
    }


def predicates():
    from moot.engine.logic.vocabulary import vocabulary

    return {f"{name}/{arity}": sorted(word.roles) for (name, arity), word in vocabulary().items()}


def keys(document, path=""):
    """The path of every key in a JSON document."""
    if isinstance(document, list):
        return {found for item in document for found in keys(item, f"{path}[]")}
    if not isinstance(document, dict) or path.endswith(_KEYED_BY_TERMS):
        return set()
    return {found for key, value in document.items() for found in (f"{path}.{key}", *keys(value, f"{path}.{key}"))}
