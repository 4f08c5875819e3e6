"""The briefs in `briefs/`, and a stand-in for a model that fills in each sentence's forms as they are labelled."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from moot.llm_bridge.english.brief_forms import OUTLINE, reading
from moot.llm_bridge.english.client import Model
from moot.llm_bridge.english.layout import passages
from moot.llm_bridge.english.text import find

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

    def labels(self, second=False):
        """The forms of each sentence by its number. `{a // b}` has those of the first reading, and of the second."""
        found = {}
        for label in _LABEL.finditer(self.labelled):
            number = len(passages(_LABEL.sub("", self.labelled[: label.start()])))
            forms = (form.partition(": ") for form in label[1].split(" // ")[-second].split("; "))
            found[number] = [(kind, values.split(", ")) for kind, _, values in forms]
        return found


def brief(text):
    """A brief from its header, `name | right decision | options | people`, and its lines."""
    header, _, labelled = text.strip().partition("\n")
    name, right, options, people = (part.strip() for part in header.split(" |"))
    return Brief(
        name, None if right == "-" else right, options.split(", "), re.findall(r"[^, ][^,]*", people), labelled
    )


def half(name):
    """The `tuning` or the `untouched` briefs."""
    return [brief(text) for text in (FOLDER / f"{name}.txt").read_text("utf-8").split("\n=== ")[1:]]


class Oracle(Model):
    """A person knows the paragraphs that name them. `cancels` and a given sentence point by words of that sentence."""

    def __init__(self, brief, **settings):
        super().__init__("oracle", cache=None, **settings)
        self.requests = []
        self._brief, self._passages = brief, passages(brief.text)

    def complete(self, messages, most_tokens, schema=None):
        self.requests.append(request := messages[-1]["content"])
        if messages[0] == OUTLINE.prefix[0]:
            return json.dumps({"1": self._outline()})
        is_second = any(f"Options: {'; '.join(self._brief.options[::-1])}\n" in m["content"] for m in messages)
        labels, asked = self._brief.labels(is_second), re.split(r"(?:forms of|again for):\n", request)[-1]
        numbers = map(int, re.findall(r"^\d+(?=:)", asked, re.M) or asked.split(", "))
        forms = [(n, self._filled(n, *label)) for n in numbers for label in labels.get(n, [("other", [])])]
        listed = [{"sentence": n, "form": form} for n, form in forms if form["kind"] != "skip"]
        return json.dumps({"forms": listed} if self.sentences > 1 else {"1": [item["form"] for item in listed]})

    def _outline(self):
        forms = [{"kind": "decision", "question": 1, "options": self._brief.options}]
        for name in (name for name in self._brief.people if name in self.requests[-1]):
            blocks = {p.block for p in self._passages if find(name, p.sentence.text)}
            known = [p.sentence.number for p in self._passages if p.block in blocks]
            forms.append({"kind": "knows", "who": name, "sentences": known})
        return forms

    def _filled(self, number, kind, values):
        def pointed_at(words):
            return next(p.sentence.number for p in self._passages if words in p.sentence.text)

        if kind in ("other", "skip"):
            return {"kind": kind}
        if kind.endswith(("better", "worse", "ruled_out")):
            kind, values = "bears", [values[0], kind, [*map(pointed_at, values[1:])]]
        elif kind in ("needs", "cancels"):
            values = [values[0], values[1:]] if kind == "needs" else [pointed_at(values[0]), values[0]]
        fields = (field.name for field in reading(1).kinds[kind].fields)
        return {"kind": kind} | dict(zip(fields, [self._passages[number - 1].sentence.text, *values], strict=False))
