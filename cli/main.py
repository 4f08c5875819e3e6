"""The entry point. It imports a command only when it is run, so that `moot --help` is quick."""

from __future__ import annotations

import gc
import importlib
import traceback
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

_COMMANDS = {
    "Start here": {
        "examples": "List the bundled scenarios, or copy one out.",
        "run": "Play a discussion to its decision, or narrate a story.",
        "why": "Explain why an option won, or why any atom holds or does not.",
        "report": "Write a stored discussion as one HTML page.",
    },
    "Write a scenario, and keep it as a test": {
        "check": "Find bad input without running anything.",
        "translate": "Turn English into a scenario, with a language model.",
        "test": "Run scenarios as regression tests.",
    },
    "Question a decision or a story": {
        "what-if": "Play a discussion again with a change, or find one that matters.",
        "beliefs": "Show what is true beside what each agent believes.",
        "advise": "Find what to tell an agent so that it acts.",
        "compare": "Run a scenario with and without theory of mind and the Critic.",
    },
    "Check a team of agents": {
        "audit": "Prove or refute properties of a routing policy or an app.",
        "review": "Check a trace or a transcript from elsewhere.",
        "diff": "Find the situations in which two policies differ.",
        "port": "Write the routes of another framework's team as a policy.",
    },
    "Work with the logic": {
        "solve": "Solve files once with the rule library.",
        "rules": "Print a policy or the library as a reference.",
        "export": "Write a turn as a program for stock clingo.",
    },
    "Use stored discussions": {
        "list": "List stored discussions.",
        "show": "Print one.",
        "ask": "Ask a question about one.",
        "resume": "Finish one.",
        "replay": "Derive one again and compare.",
        "copy": "Copy them from one store to another.",
        "delete": "Delete one.",
    },
}
_FAULT = 70
_NAMES = [name for group in _COMMANDS.values() for name in group]


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return _NAMES

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _NAMES:
            return None
        from moot.engine.logic.worker import warm_up

        from .shell import guarded

        if not ctx.resilient_parsing:
            warm_up()
        single = typer.Typer(add_completion=False, rich_markup_mode=None)
        module = importlib.import_module(f"moot.cli.commands.{cmd_name.replace('-', '_')}")
        single.command(cmd_name)(guarded(module.command))
        return typer.main.get_command(single)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in _NAMES and not args[0].startswith("-") and not ctx.resilient_parsing:
            from moot.engine.logic.errors import did_you_mean

            ctx.fail(f"No such command {args[0]!r}{did_you_mean(args[0], _NAMES) or '.'}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            if type(error).__module__.startswith("typer"):  # Its way to exit, or to refuse a command line.
                raise
            traceback.print_exc()
            typer.echo("error: this is a fault in Moot itself, and not in your input; please report it", err=True)
            raise typer.Exit(_FAULT) from None

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, group in _COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(10), summary) for name, summary in group.items()])


app = typer.Typer(cls=_Commands, rich_markup_mode=None, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"moot {version('moot')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
def _moot(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Discussions among agents as answer-set programs: explained, tested and proved.

    \b
    Example:
      moot run investment
      moot why quantum investment
    """


def main() -> None:
    gc.set_threshold(20_000)  # Starting makes many objects and no garbage.
    app(prog_name="moot")
