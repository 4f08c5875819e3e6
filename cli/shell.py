"""What every command shares: the solving limits, warnings, and errors turned into exit statuses."""

from __future__ import annotations

import inspect
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, get_args

import typer

from moot.engine.logic.errors import BadInput, MootError, Problem, ServiceError
from moot.engine.logic.warn import Listener, hearing
from moot.engine.logic.worker import Limits, limits

from .output import tell, use_utf8
from .progress import ticker

_INTERRUPTED = 130
_PIPE_CLOSED = 141
_USUAL = Limits()

_Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="Stop any one solving job after this long.")]
_Memory = Annotated[int, typer.Option(metavar="MB", help="Stop any one solving job at this much memory.")]
_Strict = Annotated[bool, typer.Option("--strict", help="Stop at a warning, with exit status 2.")]


def _printing(strict: bool) -> Listener:
    printed: set[Problem] = set()

    def listen(problems: Sequence[Problem]) -> None:
        for problem in problems:
            if problem not in printed:
                tell(str(problem))
        printed.update(problems)
        if strict:
            raise BadInput("--strict allows no warning")

    return listen


@dataclass(frozen=True)
class Group:
    """Marks a command's parameter that stands for several options: those of `make`, which gives its value."""

    make: Callable[..., object]

    @property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.make, eval_str=True).parameters


def _bounds(strict: _Strict = False, timeout: _Timeout = _USUAL.timeout, memory: _Memory = _USUAL.memory) -> None:
    """The options that every command has."""


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    """The command with `--strict`, `--timeout` and `--memory` added. An expected error has no traceback."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, Group] = {}
    for name, parameter in Group(command).parameters.items():
        if isinstance(mark := (None, *get_args(parameter.annotation))[-1], Group):
            groups[name] = mark
        parameters += groups[name].parameters.values() if name in groups else [parameter]
    parameters += Group(_bounds).parameters.values()

    def run(*, strict: bool, timeout: float, memory: int, **arguments: Any) -> None:
        use_utf8()
        try:
            for name, group in groups.items():
                arguments[name] = group.make(*map(arguments.pop, group.parameters))
            with limits(timeout, memory), hearing(_printing(strict)), ticker.running():
                command(**arguments)
            sys.stdout.flush()
        except (MootError, KeyboardInterrupt) as error:
            if isinstance(error, MootError):
                tell(str(error), label="error")
            for note in getattr(error, "__notes__", ()):
                tell(note, label="note")
            raise typer.Exit(error.exit_status if isinstance(error, MootError) else _INTERRUPTED) from None
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                raise typer.Exit(_PIPE_CLOSED) from None
            tell(str(error), label="error")
            raise typer.Exit(ServiceError.exit_status) from None

    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__doc__ = command.__doc__
    return run
