"""What every command shares: the solving limits, warnings, and errors turned into exit statuses."""

from __future__ import annotations

import inspect
import os
import sys
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from moot.engine.logic.errors import BadInput, MootError, Problem, ServiceError
from moot.engine.logic.warn import Listener, hearing
from moot.engine.logic.worker import Limits, limits

from .output import tell, use_utf8

_INTERRUPTED = 130
_PIPE_CLOSED = 141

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


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    """The command with `--strict`, `--timeout` and `--memory` added. An expected error has no traceback."""

    def run(*, strict: bool, timeout: float, memory: int, **arguments: Any) -> None:
        use_utf8()
        try:
            with limits(timeout, memory), hearing(_printing(strict)):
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

    defaults, keyword = Limits(), inspect.Parameter.KEYWORD_ONLY
    parameters = [
        *inspect.signature(command, eval_str=True).parameters.values(),
        inspect.Parameter("strict", keyword, default=False, annotation=_Strict),
        inspect.Parameter("timeout", keyword, default=defaults.timeout, annotation=_Timeout),
        inspect.Parameter("memory", keyword, default=defaults.memory, annotation=_Memory),
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__doc__ = command.__doc__
    return run
