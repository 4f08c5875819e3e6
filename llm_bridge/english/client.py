"""A language model behind litellm: one place for retries, the cache, the bill, and keeping keys out of sight."""

from __future__ import annotations

import json
import os
import re
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from pathlib import Path
from typing import Any

from moot.engine.logic.errors import ServiceError

from .cache import Cache

Message = dict[str, str]

LOG = Path(".moot/translations.jsonl")
ATTEMPTS = 4
_SENTENCES = 150
_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 60.0
_ROOM_TO_THINK = 8192
_FORMATS = ("json_schema", "json_object", "")
_THOUGHT = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.S)
_NO_NETWORK_ON_IMPORT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
}


class TooLong(ServiceError):
    """The request does not fit the model's context."""


class Refused(ServiceError):
    """The model, or its provider's filter, declined to answer. The text is the reason that it gave."""


class _Rejected(ServiceError):
    """The provider does not take the request as it is put."""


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
    `at_once` is how many independent requests may be under way together, and `sentences` how many sentences one
    may ask about.
    """

    def __init__(
        self,
        name: str,
        api_base: str | None = None,
        *,
        cache: str | Path | None = LOG,
        timeout: float = 300,
        at_once: int = 4,
        sentences: int | None = None,
    ) -> None:
        self.name = name
        self.usage = Usage()
        self.at_once, self.sentences = max(at_once, 1), max(sentences or _SENTENCES, 1)
        self._api_base = api_base
        self._timeout = timeout
        self._cache = Cache(Path(cache) if cache else None)
        self._lock = threading.Lock()
        self._thinks = False
        self._formats: tuple[str, ...] = _FORMATS

    def complete(self, messages: Sequence[Message], most_tokens: int, schema: Mapping[str, Any] | None = None) -> str:
        """The model's reply, which is empty if it was cut short. With a schema, JSON is asked for.

        Only a whole reply is kept, so a later run asks again for one that was empty, cut short or refused.
        """
        request = (self.name, self._api_base, messages, most_tokens, schema)
        with self._lock:
            if known := self._cache.get(request):
                self.usage.cached += 1
                return known
        had_room = self._thinks
        text, whole = self._reply(messages, most_tokens, schema)
        if not text and not had_room and not _is_known_to_think(self.name):
            # It has spent its tokens on hidden reasoning. From now on it gets room for that.
            self._thinks = True
            text, whole = self._reply(messages, most_tokens, schema)
        if not (text and whole):
            return ""
        # A password may be an ordinary word. If the request has it, the reply keeps it, and is not logged.
        text = self._redacted(text, but_in="\n".join(message["content"] for message in messages))
        if text == self._redacted(text):
            with self._lock:
                self._cache.put(request, text, model=self.name, text=self._redacted(messages[-1]["content"]))
        return text

    def _reply(self, messages: Sequence[Message], tokens: int, schema: Mapping[str, Any] | None) -> tuple[str, bool]:
        """What the model said after any thinking aloud, and whether it finished."""
        response = self._in_a_format_taken(self._arguments(messages, tokens), schema)
        self._bill(response)
        if not response.choices:
            return "", False
        message, ending = response.choices[0].message, response.choices[0].finish_reason
        refusal = getattr(message, "refusal", None)
        if refusal or ending in ("content_filter", "refusal"):
            raise Refused(self._brief(refusal or "its provider's filter stopped the reply"))
        return _THOUGHT.sub("", message.content or "").strip(), ending != "length"

    def _arguments(self, messages: Sequence[Message], tokens: int) -> dict[str, Any]:
        arguments: dict[str, Any] = {"model": self.name, "api_base": self._api_base, "timeout": self._timeout}
        arguments["messages"] = [dict(message) for message in messages]
        # Hidden reasoning counts against a limit, and several such models refuse any temperature.
        if not _is_known_to_think(self.name):
            arguments |= {"max_tokens": max(tokens, _ROOM_TO_THINK * self._thinks), "temperature": 0}
        if self._api_base and self.name.startswith("openai/") and not os.environ.get("OPENAI_API_KEY"):
            arguments["api_key"] = "none"
        return arguments

    def _in_a_format_taken(self, arguments: dict[str, Any], schema: Mapping[str, Any] | None) -> Any:
        """The response under the strictest way of asking for JSON that the provider takes, which is then remembered."""
        if not schema:
            return self._persist(arguments)
        formats, rejections = self._formats, []
        if not _takes_a_format(self.name):
            formats = formats[-1:]
        for tried, name in enumerate(formats):
            try:
                response = self._persist(_formatted(arguments, name, schema))
            except _Rejected as rejection:
                rejections.append(rejection)
            else:
                self._formats = formats[tried:]
                return response
        raise rejections[-1]

    def _persist(self, arguments: dict[str, Any]) -> Any:
        litellm, attempt = _litellm(), 0
        while True:
            attempt += 1
            try:
                return litellm.completion(**arguments, num_retries=0, max_retries=0, drop_params=True)
            except litellm.ContentPolicyViolationError as error:
                raise Refused(self._brief(str(error))) from None
            except Exception as error:  # litellm lets its providers' own exceptions through.
                status = getattr(error, "status_code", 0) or 0
                pause = _retry_after(error) or _FIRST_PAUSE * 2 ** (attempt - 1)
                if (status in (408, 429) or status >= 500) and attempt < ATTEMPTS and pause <= _LONGEST_PAUSE:
                    time.sleep(pause)
                    continue
                tries = f" after {attempt} attempts" if attempt > 1 else ""
                wait = f" (it asks to wait {pause:.0f} s)" if pause > _LONGEST_PAUSE else ""
                text = f"the model {self.name} failed{tries}{wait}: {self._brief(str(error))}"
                if status in (400, 404, 410):
                    text += _retirement(self.name)
                if isinstance(error, litellm.ContextWindowExceededError):
                    raise TooLong(text) from None
                raise (_Rejected if status in (400, 422) else ServiceError)(text) from None

    def _bill(self, response: Any) -> None:
        with self._lock:
            self.usage.calls += 1
            self.usage.input_tokens += response.usage.prompt_tokens
            self.usage.output_tokens += response.usage.completion_tokens
            if price := response._hidden_params.get("response_cost"):
                self.usage.cost = (self.usage.cost or 0) + price

    def _brief(self, text: str) -> str:
        return self._redacted(" ".join(text.split()))[:500]

    def _redacted(self, text: str, but_in: str = "") -> str:
        """The text without any key from the environment or the server's address, which a server may echo."""
        secrets = [value for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET|PASSWORD", name)]
        secrets = [secret for secret in secrets if len(secret) >= 8]
        for secret in secrets + re.findall(r"//[^/:]*:([^/]+)@", self._api_base or ""):
            if secret.casefold() not in but_in.casefold():
                text = text.replace(secret, "[hidden]")
        return text


def _formatted(arguments: dict[str, Any], name: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments with one way of asking for JSON. A schema that the provider will not enforce is shown instead."""
    if name == "json_schema":
        shape = {"name": "reading", "strict": True, "schema": schema}
        return arguments | {"response_format": {"type": name, name: shape}}
    *earlier, last = arguments["messages"]
    shown = last | {"content": f"{last['content']}\n\nReply with JSON that fits this schema: {json.dumps(schema)}"}
    return arguments | {"messages": [*earlier, shown]} | ({"response_format": {"type": name}} if name else {})


def _listed(name: str) -> Mapping[str, Any]:
    """What litellm's table has on a model. Some entries go by their provider's prefix, and some without it."""
    table = _litellm().model_cost
    return dict(table.get(name) or table.get(name.partition("/")[2]) or {})


def _takes_a_format(name: str) -> bool:
    """Whether litellm passes a response format on. Where it does not, it drops the schema in silence."""
    provider, _, model = name.partition("/")
    taken = _litellm().get_supported_openai_params(*((model, provider) if model else (name,)))
    return taken is None or "response_format" in taken


def _is_known_to_think(name: str) -> bool:
    return bool(_listed(name).get("supports_reasoning"))


def _retirement(name: str) -> str:
    """A hint for a model that its provider has withdrawn, or nothing."""
    entry = _listed(name)
    if entry.get("deprecation_date", "9999") > datetime.now(UTC).date().isoformat():
        return ""
    successor = f", and its successor is {entry['successor_model']}" if "successor_model" in entry else ""
    return f"; it was retired on {entry['deprecation_date']}{successor}"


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
