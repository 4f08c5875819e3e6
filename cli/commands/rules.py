"""`moot rules`."""

from typing import Annotated

import typer

from moot.cli.reference import Page, reference
from moot.cli.render.rules import glossary, to_dot
from moot.engine.logic.errors import BadInput

from ..options import Json
from ..output import say, say_json, write


def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RULES]...",
            help="Files, or the names of bundled policies, properties or parts of the library, such as critic.",
        ),
    ] = None,
    predicate: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only the rules that read or derive NAME, or NAME/ARITY.")
    ] = None,
    dot: Annotated[bool, typer.Option("--dot", help="Print the dependency graph, for Graphviz.")] = False,
    vocabulary: Annotated[
        bool, typer.Option("--vocabulary", help="Print the documented predicates instead, as Markdown.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Print rules as a reference: each with its sentence, its place, and what it reads and derives.

    With no RULES it prints the whole library.

    \b
    Example:
      moot rules default
      moot rules critic --dot | dot -Tsvg > critic.svg
    """
    if vocabulary and (names or predicate or dot or as_json):
        raise BadInput("--vocabulary prints one fixed page, and takes no rules and no other option")
    if dot and as_json:
        raise BadInput("choose one of --dot and --json")
    if vocabulary:
        write(None, glossary())
        return
    pages = reference(names or (), predicate)
    if dot:
        write(None, to_dot(pages))
    elif as_json:
        say_json({"files": [page.to_json() for page in pages]})
    else:
        for page in pages:
            _show(page)


def _show(page: Page) -> None:
    say((page.file, "bold"))
    if page.summary:
        say(page.summary)
    for rule in page.rules:
        say()
        if rule.sentence:
            say((rule.sentence.replace("{", "").replace("}", ""), "bold"), indent=2)
        say(rule.text, indent=4)
        lists = (
            f"{verb} {', '.join(some)}" for verb, some in (("reads", rule.reads), ("derives", rule.derives)) if some
        )
        say(("; ".join([f"{page.file}:{rule.line}", *lists]), "dim"), indent=4)
    say()
