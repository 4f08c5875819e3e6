"""A language model behind litellm: one place for retries, the cache, the bill, and keeping keys out of sight."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from pathlib import Path
from typing import Any

from moot.engine.core.errors import ServiceError

from .cache import Cache

Message = dict[str, str]

LOG = Path(".moot/translations.jsonl")
ATTEMPTS = 4
_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 60.0
_NO_NETWORK_ON_IMPORT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
}


class TooLong(ServiceError):
    """The request does not fit the model's context."""


@dataclass
class Usage:
    """What a model has been asked so far. `cost` is in US dollars, and None if litellm knows no price."""

    calls: int = 0
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None

    def __str__(self) -> str:
        cost = "cost unknown" if self.cost is None and self.calls else f"cost ${self.cost or 0:.4f}"
        return (
            f"{self.calls} call{'s' * (self.calls != 1)} and {self.cached} from the cache,"
            f" {self.input_tokens} tokens in and {self.output_tokens} out, {cost}"
        )


class Model:
    """Any model that litellm can name. Nothing is imported or contacted until the cache lacks a reply.

    `cache` is the log of requests and replies, or None to keep none. `timeout` is in seconds, for each attempt.
    """

    def __init__(
        self, name: str, api_base: str | None = None, *, cache: str | Path | None = LOG, timeout: float = 300
    ) -> None:
        self.name = name
        self.usage = Usage()
        self._api_base = api_base
        self._timeout = timeout
        self._cache = Cache(Path(cache) if cache else None)

    def complete(self, messages: Sequence[Message], most_tokens: int, schema: Mapping[str, Any] | None = None) -> str:
        """The model's reply, which is empty if it was cut short or refused. With a schema, JSON is asked for."""
        request = (self.name, self._api_base, messages, most_tokens, schema)
        if (known := self._cache.get(request)) is not None:
            self.usage.cached += 1
            return known
        response = self._persist(self._arguments(messages, most_tokens, schema))
        self._bill(response)
        finished = response.choices and response.choices[0].finish_reason != "length"
        reply = self._redacted(response.choices[0].message.content or "") if finished else ""
        self._cache.put(request, reply, model=self.name, text=self._redacted(messages[-1]["content"]))
        return reply

    def _arguments(self, messages: Sequence[Message], tokens: int, schema: Mapping[str, Any] | None) -> dict[str, Any]:
        arguments: dict[str, Any] = {"model": self.name, "api_base": self._api_base, "timeout": self._timeout}
        arguments |= {"messages": [dict(message) for message in messages], "max_tokens": tokens, "temperature": 0}
        if _litellm().model_cost.get(self.name.rpartition("/")[2], {}).get("supports_reasoning"):
            # Its hidden reasoning counts against the limit, and would leave nothing for the reply.
            del arguments["max_tokens"]
        if schema:
            shape = {"name": "reading", "strict": True, "schema": schema}
            arguments["response_format"] = {"type": "json_schema", "json_schema": shape}
        if self._api_base and self.name.startswith("openai/") and not os.environ.get("OPENAI_API_KEY"):
            arguments["api_key"] = "none"
        return arguments

    def _persist(self, arguments: dict[str, Any]) -> Any:
        litellm, attempt = _litellm(), 0
        while True:
            attempt += 1
            try:
                return litellm.completion(**arguments, num_retries=0, max_retries=0, drop_params=True)
            except Exception as error:  # litellm lets its providers' own exceptions through.
                status = getattr(error, "status_code", 0) or 0
                pause = _retry_after(error) or _FIRST_PAUSE * 2 ** (attempt - 1)
                if (status in (408, 429) or status >= 500) and attempt < ATTEMPTS and pause <= _LONGEST_PAUSE:
                    time.sleep(pause)
                    continue
                cause = self._redacted(" ".join(str(error).split()))[:500]
                tries = f" after {attempt} attempts" if attempt > 1 else ""
                wait = f" (it asks to wait {pause:.0f} s)" if pause > _LONGEST_PAUSE else ""
                failure = TooLong if isinstance(error, litellm.ContextWindowExceededError) else ServiceError
                raise failure(f"the model {self.name} failed{tries}{wait}: {cause}") from None

    def _bill(self, response: Any) -> None:
        self.usage.calls += 1
        self.usage.input_tokens += response.usage.prompt_tokens
        self.usage.output_tokens += response.usage.completion_tokens
        if price := response._hidden_params.get("response_cost"):
            self.usage.cost = (self.usage.cost or 0) + price

    def _redacted(self, text: str) -> str:
        """The text without any key from the environment or the server's address, which a server may echo."""
        secrets = [value for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET|PASSWORD", name)]
        secrets = [secret for secret in secrets if len(secret) >= 8]
        for secret in secrets + re.findall(r"//[^/:]*:([^/]+)@", self._api_base or ""):
            text = text.replace(secret, "[hidden]")
        return text


def _retry_after(error: Exception) -> float:
    """The seconds that the server asked to be left alone for, or 0."""
    headers = getattr(error, "litellm_response_headers", None) or {}
    value = str(headers.get("retry-after", "0"))
    try:
        seconds = (
            float(value) if value[:1].isdigit() else (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
        )
    except (ValueError, TypeError):
        return 0
    return max(seconds, 0)


@cache
def _litellm() -> Any:
    for name, value in _NO_NETWORK_ON_IMPORT.items():
        os.environ.setdefault(name, value)
    import litellm

    litellm.suppress_debug_info = True
    return litellm
