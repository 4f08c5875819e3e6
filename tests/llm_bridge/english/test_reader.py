import json
import re

import pytest

from moot.llm_bridge.english.brief_forms import OUTLINE, reading
from moot.llm_bridge.english.forms import checked
from moot.llm_bridge.english.reader import read
from moot.llm_bridge.english.story import STORY
from moot.llm_bridge.english.text import Sentence, sentences
from moot.llm_bridge.english.turn import TURN

SENTENCE = Sentence("Ann entered the hall.")
RIGHT = {"1": [{"kind": "enter", "who": ["Ann"], "place": "the hall"}]}


def entering(**fields):
    return {"1": [RIGHT["1"][0] | fields]}


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (entering(place="kitchen"), "place must be words of the text, and 'kitchen' is not"),
        (entering(who="Ann"), "who must be a list of names"),
        (entering(place=3), "place must be a string"),
        (entering(kind="fly"), "kind must be one of enter, leave"),
        (entering(mood="glad"), "enter has exactly the fields kind, who, place"),
        ({"1": "enter"}, "no list of forms"),
        ("happens(1, enter(ann, hall)).", "not a JSON object"),
        ('{"1": ' + "[" * 100_000, "not a JSON object"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_reply_gets_one_repair_that_shows_its_error(server, reply, error):
    for each in (reply, RIGHT, reply, reply):
        server.says(each)
    (mended,) = read(server.model(), STORY, [SENTENCE])
    assert mended.forms[0].values == {"who": ["Ann"], "place": "hall"}
    assert error in server.requests[1]["messages"][-1]["content"]
    (lost,) = read(server.model(), STORY, [SENTENCE])
    assert (lost.forms, len(server.requests)) == ((), 4) and error in lost.reason


def test_a_truncated_reply_is_asked_for_again_with_more_room(server):
    server.says(RIGHT, "length")
    server.says(f"Here it is:\n```json\n{json.dumps(RIGHT)}\n```")
    assert read(server.model(), STORY, [SENTENCE])[0].forms
    assert server.requests[1]["max_tokens"] > server.requests[0]["max_tokens"]


def test_a_repair_cannot_spoil_a_sentence_that_was_right(server):
    server.says({"1": [{"kind": "point"}]})
    server.says({"2": [{"kind": "pass"}]})
    readings = read(server.model(), TURN, [SENTENCE, Sentence("That is all.")])
    assert [reading.forms[0].kind for reading in readings] == ["point", "pass"]


def test_what_overflows_the_context_is_read_in_halves(server):
    server.fails(400, "This model's maximum context length is 10 tokens")
    text = server.reads({SENTENCE.text: [{"kind": "point"}], "That is all.": [{"kind": "pass"}]})
    assert all(reading.forms for reading in read(server.model(), TURN, sentences(text)))
    assert len(server.requests) == 3


def test_an_overlong_sentence_is_reported_and_never_sent(server):
    (reading,) = read(server.model(), STORY, [Sentence("word " * 300)])
    assert "longer than the limit of 1000 characters" in reading.reason and not server.requests


def test_the_schema_is_one_that_strict_providers_take(server):
    read(server.model(), reading(150), [SENTENCE])
    schema = server.requests[0]["response_format"]["json_schema"]["schema"]
    assert not [word for word in ("oneOf", "default", "minimum", "maxItems") if f'"{word}"' in json.dumps(schema)]
    item = schema["properties"]["forms"]["items"]
    forms = item["properties"]["form"]["anyOf"]
    for record in (schema, item, *forms):
        assert record["required"] == list(record["properties"]) and record["additionalProperties"] is False
    assert {record["required"][0] for record in forms} == {"kind"}


@pytest.mark.parametrize("genre", [STORY, OUTLINE, reading(150), TURN], ids=["story", "outline", "brief", "turn"])
def test_the_prompts_own_examples_pass_the_checks(genre):
    for (context, said), reply in zip(genre.examples, genre.prefix[2::2], strict=True):
        shown = dict.fromkeys(re.findall(r"\w+", context) + re.findall(r"(?<=[:,] )[\w ]+", context))
        offered = {field.type: shown for form in genre.forms for field in form.fields}
        offered["index"] = dict.fromkeys(re.findall(r"\[(\d+)\]", context))
        for n, sentence in enumerate((Sentence(text) if isinstance(text, str) else text for text in said), 1):
            for form in genre.part(json.loads(reply["content"]), sentence.number or n):
                kind = checked(form, genre.kinds.values(), sentence, context, offered).kind
                assert sentence.mood in genre.kinds[kind].moods
