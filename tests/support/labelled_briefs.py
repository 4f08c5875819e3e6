"""The briefs in `briefs/`, and a stand-in for a model that fills in each sentence's forms as they are labelled."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from moot.llm_bridge.english.brief_forms import BRIEF, FRAME
from moot.llm_bridge.english.client import Model
from moot.llm_bridge.english.layout import passages
from moot.llm_bridge.english.narrow import ENDED, FATAL, LEANING, NEEDS, TROUBLE, USABLE

FOLDER = Path(__file__).parent / "briefs"
_LABEL = re.compile(r" \{(.*?)\}")


@dataclass(frozen=True)
class Brief:
    """`right` is None where nothing should be chosen. `labelled` is the text with its forms in braces."""

    name: str
    right: str | None
    options: list[str]
    people: list[str]
    labelled: str

    @property
    def text(self):
        return _LABEL.sub("", self.labelled)

    @property
    def labels(self):
        """Each labelled sentence's forms, as a kind and its values."""
        found = {}
        for label in _LABEL.finditer(self.labelled):
            sentence = passages(_LABEL.sub("", self.labelled[: label.start()]))[-1].sentence.text
            forms = (form.partition(": ") for form in label[1].split("; "))
            found[sentence] = [(kind, values.split(", ")) for kind, _, values in forms]
        return found


def brief(text):
    """A brief from its header, `name | right decision | options | people`, and its lines."""
    header, _, labelled = text.strip().partition("\n")
    name, right, options, people = (part.strip() for part in header.split("|"))
    return Brief(
        name, None if right == "-" else right, options.split(", "), re.findall(r"[^, ][^,]*", people), labelled
    )


def half(name):
    """The `tuning` or the `untouched` briefs."""
    return [brief(text) for text in (FOLDER / f"{name}.txt").read_text("utf-8").split("\n=== ")[1:]]


class Oracle(Model):
    """Gives the labelled forms that it is offered, and can point only at a sentence that it is shown."""

    def __init__(self, brief):
        super().__init__("oracle", cache=None)
        self.requests = []
        self._brief, self._labels = brief, brief.labels

    def complete(self, messages, most_tokens, schema=None):
        self.requests.append(request := messages[-1]["content"])
        if messages[0] == FRAME.prefix[0]:
            return json.dumps(
                {"1": [{"kind": "decision", "options": self._brief.options, "people": self._brief.people}]}
            )
        if "it_is" in schema["properties"]:
            return json.dumps({"it_is": self._narrowly(request, tuple(schema["properties"]["it_is"]["enum"]))})
        offered = {form["properties"]["kind"]["enum"][0] for form in schema["properties"]["1"]["items"]["anyOf"]}
        forms = self._labels.get(request.rpartition("\n1: ")[2], [])
        filled = (_filled(kind, values, request) for kind, values in forms if kind in offered)
        return json.dumps({"1": list(filter(None, filled))})

    def _narrowly(self, request, answers):
        asked = dict(line.split(": ", 1) for line in request.splitlines())
        labels = self._labels.get(asked["Sentence"], [])
        if answers == ENDED.answers:
            ends = any(kind in ("solves", "corrects") and values[0] in asked["Earlier"] for kind, values in labels)
            return "gone" if ends else "unchanged"
        if answers in (FATAL.answers, USABLE.answers):
            is_lost = any((kind, [asked["Option"]]) in labels for kind in ("impossible", "unavailable"))
            return answers[is_lost]
        if answers == TROUBLE.answers:
            return "trouble" if any(kind in ("impossible", "unavailable") for kind, _ in labels) else "harmless"
        if answers == NEEDS.answers:
            return "needs" if ("depends", [asked["Option"], asked["Thing"]]) in labels else "mentions"
        if answers == LEANING.answers:
            return "neutral"
        thing = asked["Thing"].lower()
        stated = ({"has": "present", "lacks": "absent"}.get(k, v[-1]) for k, v in labels if thing in map(str.lower, v))
        return next((answer for answer in stated if answer in answers), "unsaid")


def _filled(kind, values, request):
    if kind in ("solves", "corrects") and not (
        values := re.findall(rf"^(f\d+): .*{re.escape(values[0])}", request, re.M)
    ):
        return None
    wanted = re.findall(r"[^,\s][^,]*", "".join(re.findall(r"^Wanted: (.*)", request, re.M)))
    values = [next((name for name in wanted if name.lower() == value.lower()), value) for value in values]
    fields = (field.name for field in BRIEF.kinds[kind].fields)
    return {"kind": kind} | dict(zip(fields, [*values, "general"], strict=False))
