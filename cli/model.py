"""The language model that `--model` and `--api-base` name."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from moot.engine.logic.errors import BadInput

from .output import tell

if TYPE_CHECKING:
    from moot.llm_bridge.english.client import Model


@contextmanager
def using_model(name: str | None, api_base: str | None, sentences: int | None = None) -> Iterator[Model | None]:
    """The model, or None if none is named. Its calls, tokens and cost are printed at the end, after a failure too."""
    if not name:
        yield None
        return
    from moot.llm_bridge.english.client import Model

    model = Model(name, api_base, sentences=sentences)
    try:
        yield model
    finally:
        if model.usage.calls or model.usage.cached:
            tell(str(model.usage), label=name)


def required(model: Model | None, work: str) -> Model:
    """The model, or an error that says how to set one."""
    if model is None:
        raise BadInput(
            f"{work} needs a language model; name one with --model or MOOT_MODEL",
            "hosted: --model openai/gpt-6.1-terra, or any other litellm name, with its key in the usual variable",
            "local:  --model openai/NAME --api-base http://127.0.0.1:11434/v1, for Ollama or a server like it",
        )
    return model
