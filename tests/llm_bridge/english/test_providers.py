"""A user's first call, against loopback servers that keep to what each provider's documents say."""

import json
import re
import threading
from pathlib import Path

import pytest
from labelled_briefs import Oracle, half
from model_server import completion, failure

from moot.engine import Discussion, ServiceError, parse
from moot.llm_bridge import Model, Voice, translate_brief, translate_story, translate_turn
from moot.llm_bridge.english import client

ROOT = Path(__file__).parents[3]
LEFT = {"1": [{"kind": "leave", "who": ["Ann"]}]}
CASE = "option(harbour; ridge).  expert(ann, technical).  expert(bob, market)."


@pytest.fixture(autouse=True)
def _made_up_keys(monkeypatch):
    for provider in ("ANTHROPIC", "DEEPSEEK", "GROQ"):
        monkeypatch.setenv(f"{provider}_API_KEY", "made-up-key")


def understood(model):
    return not translate_story("Ann left.", model).untranslated


def test_no_hosted_model_that_we_name_has_a_date_of_retirement():
    texts = (path.read_text("utf-8") for pattern in ("cli/**/*.py", "docs/*.md", "*.md") for path in ROOT.glob(pattern))
    named = {name for text in texts for name in re.findall(r"\b(?:openai/gpt|anthropic/claude)[\w.-]*\w", text)}
    assert named and all(client._listed(name) and "deprecation_date" not in client._listed(name) for name in named)


def test_a_retired_model_is_said_to_be_so(server):
    server.limits = lambda request: failure(404, "The model does not exist")
    with pytest.raises(
        ServiceError, match=r"does not exist.*; it was retired on \d{4}-\d\d-\d\d, and its successor is"
    ):
        understood(server.model("openai/gpt-5-chat-latest"))


def thinker(request, thought=""):
    """Reasoning counts against the limit, and takes 3,000 tokens."""
    limit = request.get("max_tokens") or request.get("max_completion_tokens") or 10**5
    return completion(thought, "length") if limit < 3000 else completion(LEFT)


@pytest.mark.parametrize("name", ["openai/gpt-6.1-terra", "groq/openai/gpt-oss-120b", "deepseek/deepseek-v4-pro"])
def test_a_model_that_is_known_to_think_has_room_from_the_start(server, name):
    def limits(request):
        return failure(400, "temperature is not supported") if "temperature" in request else thinker(request)

    server.limits = limits
    model = server.model(name)
    assert json.loads(model.complete([{"role": "user", "content": "Hello"}], 160)) == LEFT
    assert len(server.requests) == 1


@pytest.mark.parametrize("thought", ["", None, "<think>Let me see, Ann"])
def test_another_that_thinks_gets_room_after_its_first_empty_reply_and_keeps_it(server, thought):
    server.limits = lambda request: thinker(request, thought)
    assert not translate_story("Ann left. Ann went.", server.model()).untranslated
    assert [request["max_tokens"] for request in server.requests] == [160, 8192, 8192]


def test_ollama_spends_its_limit_on_thinking(server):
    def ollama(request):
        if "messages" not in request:
            return 200, {}, {}
        enough = request["options"]["num_predict"] >= 3000
        message = {"role": "assistant", "content": json.dumps(LEFT) * enough, "thinking": "Let me see."}
        counts = {"prompt_eval_count": 100, "eval_count": 10}
        return 200, {}, {"message": message, "done": True, "done_reason": "stop" if enough else "length", **counts}

    server.limits = ollama
    assert understood(Model("ollama_chat/thinker", server.url.removesuffix("/v1"), cache=None))


def test_thinking_aloud_is_not_taken_for_the_reply(server):
    server.says('<think>Perhaps {"1": []}?</think>' + json.dumps(LEFT))
    assert understood(server.model())


def test_an_empty_reply_is_not_kept_and_one_in_an_older_log_is_asked_again(server, tmp_path):
    log = tmp_path / "log"
    server.limits = lambda request: completion("", "length")
    assert not understood(server.model(cache=log)) and not log.exists()
    server.limits = thinker
    assert understood(server.model(cache=log))
    log.write_text(json.dumps(json.loads(log.read_text()) | {"reply": ""}) + "\n")
    assert understood(server.model(cache=log))


def within_anthropics_limits(schema):
    text = json.dumps(schema, separators=(",", ":"))
    return text.count('"anyOf"') <= 16 and len(text) < 7000 and "$ref" not in text


def test_a_long_turn_keeps_to_anthropics_limits_on_a_schema(server):
    def anthropic(request):
        schema = (request.get("output_format") or request["output_config"]["format"])["schema"]
        if not within_anthropics_limits(schema):
            return failure(400, "Schema is too complex for compilation")
        forms = [{"sentence": n, "form": {"kind": "for", "option": "ridge"}} for n in range(1, 51)]
        content = [{"type": "text", "text": json.dumps({"forms": forms})}]
        usage = {"input_tokens": 100, "output_tokens": 10}
        return 200, {}, {"id": "1", "model": "claude", "content": content, "stop_reason": "end_turn", "usage": usage}

    server.limits = anthropic
    model = Model("anthropic/claude-sonnet-4-6", server.url.removesuffix("/v1"), cache=None)
    text = " ".join(f"Ridge has merit {n}." for n in range(50))
    assert len(translate_turn(model, Discussion(parse(CASE)), "ann", text).moves) == 50
    assert len(server.requests) == 1


def test_so_does_every_request_for_a_brief():
    class Strict(Oracle):
        def complete(self, messages, most_tokens, schema=None):
            assert within_anthropics_limits(schema)
            return super().complete(messages, most_tokens, schema)

    for brief in half("tuning")[4:9]:
        translate_brief(brief.text, Strict(brief))


@pytest.mark.parametrize("taken", [["json_object", None], [None]], ids=["deepseek", "no format at all"])
def test_a_provider_that_refuses_a_schema_is_shown_it_instead_and_is_not_asked_twice(server, taken):
    def limits(request):
        if request.get("response_format", {}).get("type") not in taken:
            return failure(400, "This response_format type is unavailable now")
        assert "json" in request["messages"][-1]["content"].lower() and '"anyOf"' in request["messages"][-1]["content"]
        return completion(f"```json\n{json.dumps(LEFT)}\n```")

    server.limits = limits
    assert not translate_story("Ann left. Ann went.", server.model("deepseek/deepseek-v3")).untranslated
    assert len(server.requests) == 5 - len(taken)


def test_a_request_that_is_bad_in_any_format_fails_with_its_cause(server):
    server.limits = lambda request: failure(400, "no such model")
    with pytest.raises(ServiceError, match="no such model"):
        understood(server.model())
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (completion(None, refusal="I cannot help with that."), "I cannot help with that."),
        (completion(None, "content_filter"), "its provider's filter stopped the reply"),
        (
            failure(400, "invalid_request_error, content_policy_violation: the prompt was flagged"),
            "the prompt was flagged",
        ),
    ],
)
def test_a_refusal_is_reported_as_one_and_is_neither_pressed_nor_kept(server, tmp_path, answer, reason):
    server.limits = lambda request: answer
    (left,) = translate_story("Ann left.", server.model(cache=tmp_path / "log")).untranslated
    assert left.reason.startswith("the model refused it") and reason in left.reason
    assert len(server.requests) == 1 and not (tmp_path / "log").exists()
    assert Voice(server.model(), parse(CASE))("Ann", "I favour ridge.") == "I favour ridge."


def test_one_refused_sentence_does_not_lose_the_turn(server):
    server.limits = lambda request: "rude" in request["messages"][-1]["content"] and completion(None, refusal="No.")
    text = server.reads({"Ridge for me.": [{"kind": "prefer", "option": "ridge"}], "Something rude.": []})
    speech = translate_turn(server.model(), Discussion(parse(CASE)), "ann", text)
    assert list(map(str, speech.moves)) == ["prefer(ridge)"] and "refused" in speech.notes["untranslated"]


def test_a_storys_sentences_go_a_few_at_a_time_and_keep_their_order(server):
    names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]
    text = server.reads({f"{name} left.": [{"kind": "leave", "who": [name]}] for name in names})
    three = threading.Barrier(3, timeout=60)

    def in_threes(request):
        if "Ann left" not in request["messages"][-1]["content"]:
            three.wait()

    server.limits = in_threes
    translation = translate_story(text, model := server.model(at_once=3))
    assert [str(entry.facts[0]) for entry in translation.entries] == [
        f"happens({n},leave({name.lower()}))" for n, name in enumerate(names, 1)
    ]
    assert model.usage.calls == len(names)


def test_a_model_whose_format_litellm_would_drop_is_shown_the_schema(server):
    server.says("{}")
    server.model("openai/gpt-4").complete([{"role": "user", "content": "Hello"}], 10, {"type": "object"})
    (request,) = server.requests
    assert request["messages"][-1]["content"].endswith('fits this schema: {"type": "object"}')
