import json
import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest

from moot.engine import BadInput, ServiceError
from moot.llm_bridge.english import client
from moot.llm_bridge.english.client import Model, TooLong

HELLO = [{"role": "user", "content": "Notes: hello"}]


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(client, "time", SimpleNamespace(sleep=taken.append))
    return taken


@pytest.mark.parametrize("status", [408, 429, 500, 502, 503])
def test_a_passing_fault_is_retried(server, pauses, status):
    server.fails(status)
    server.fails(status)
    assert server.model().complete(HELLO, 10) == "hello"
    assert (len(server.requests), pauses) == (3, [0.5, 1])


def test_retries_are_bounded(server, pauses):
    for _ in range(9):
        server.fails(503, "overloaded")
    with pytest.raises(ServiceError, match=r"openai/mock failed after 4 attempts: .*overloaded"):
        server.model().complete(HELLO, 10)
    assert len(server.requests) == 4


def test_retry_after_is_obeyed_in_seconds_and_as_a_date(server, pauses):
    model = server.model()
    model.complete(HELLO, 9)
    for value in ("7", format_datetime(datetime.now(UTC) + timedelta(seconds=59)), "soon"):
        server.fails(429, headers={"Retry-After": value})
    assert model.complete(HELLO, 10) == "hello"
    assert pauses[0] == 7 and 7 < pauses[1] < 60 and pauses[2] == 2


def test_a_long_retry_after_is_reported_and_not_waited_for(server, pauses):
    server.fails(429, headers={"Retry-After": "3600"})
    with pytest.raises(ServiceError, match="asks to wait 3600 s"):
        server.model().complete(HELLO, 10)
    assert not pauses


@pytest.mark.parametrize("status", [400, 401, 403, 404])
def test_a_refusal_is_not_retried(server, pauses, status):
    server.fails(status, "no good")
    with pytest.raises(ServiceError, match=r"openai/mock failed: .*no good"):
        server.model().complete(HELLO, 10)
    assert len(server.requests) == 1


def test_a_timeout_is_retried(server, pauses):
    server.stalls()
    assert server.model(timeout=2).complete(HELLO, 10) == "hello"
    assert pauses[0] == 0.5


def test_a_server_that_is_down_is_named_as_the_cause(pauses):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ServiceError, match=r"after 4 attempts: .*Connection error"):
            Model("openai/mock", f"http://127.0.0.1:{unheard.getsockname()[1]}", cache=None).complete(HELLO, 10)


def test_a_context_overflow_has_its_own_error(server):
    server.fails(400, "This model's maximum context length is 10 tokens")
    with pytest.raises(TooLong):
        server.model().complete(HELLO, 10)


def test_a_truncated_reply_is_empty(server):
    server.says("half a sent", "length")
    assert server.model().complete(HELLO, 10) == ""


def test_no_key_reaches_an_error_a_reply_or_the_log(server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", key := "made-up-key-0123")
    model = server.model(cache=tmp_path / "log")
    server.fails(401, f"Incorrect key: {key}")
    with pytest.raises(ServiceError, match="Incorrect key") as caught:
        model.complete(HELLO, 10)
    assert key not in str(caught.value)
    server.says(f"use {key}")
    assert model.complete(HELLO, 10) == "use [hidden]"
    assert model.complete([{"role": "user", "content": f"Notes: use {key}"}], 10) == f"use {key}"
    assert key not in (tmp_path / "log").read_text()


def test_the_log_names_the_model_and_serves_a_later_run(server, tmp_path):
    log = tmp_path / "deep" / "log"
    server.model(cache=log).complete(HELLO, 10)
    assert json.loads(log.read_text()).items() >= {"model": "openai/mock", "reply": "hello"}.items()
    log.write_text(log.read_text() + '{"model": "torn')
    later = server.model(cache=log)
    assert later.complete(HELLO, 10) == "hello"
    assert (len(server.requests), later.usage.calls, later.usage.cached) == (1, 0, 1)
    server.model("openai/another", cache=log).complete(HELLO, 10)
    assert len(server.requests) == 2


def test_a_log_that_cannot_be_written_is_bad_input(server, tmp_path):
    with pytest.raises(BadInput, match="cannot be written"):
        server.model(cache=tmp_path).complete(HELLO, 10)


def test_usage_counts_calls_tokens_and_a_known_price(server):
    priced, local = server.model("openai/gpt-4o-mini"), server.model()
    for model in (priced, local):
        for tokens in (10, 11, 10):
            model.complete(HELLO, tokens)
    assert str(local.usage) == "2 calls and 1 from the cache, 200 tokens in and 20 out, cost unknown"
    assert priced.usage.cost == pytest.approx(200 * 0.15e-6 + 20 * 0.6e-6)
