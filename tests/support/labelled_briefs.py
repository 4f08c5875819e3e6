"""The briefs in `briefs/`, and a stand-in for a model that fills in each sentence's forms as they are labelled."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from moot.llm_bridge.english import brief_questions as questions
from moot.llm_bridge.english.brief_forms import CAST, FORMS, OUTLINE
from moot.llm_bridge.english.client import Model
from moot.llm_bridge.english.layout import passages
from moot.llm_bridge.english.text import find

FOLDER = Path(__file__).parent / "briefs"
_EFFECTS = ("better", "worse", "ruled_out")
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
        return json.dumps({"forms": listed})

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

        if kind in ("other", "skip", "setting"):
            return {"kind": "skip" if kind == "skip" else "other"}
        if kind.endswith(_EFFECTS):
            kind, values = "bears", [values[0], kind, [*map(pointed_at, values[1:])]]
        elif kind in ("needs", "cancels"):
            values = [values[0], values[1:]] if kind == "needs" else [pointed_at(values[0]), values[0]]
        fields = (field.name for field in next(form for form in FORMS if form.kind == kind).fields)
        return {"kind": kind} | dict(zip(fields, [self._passages[number - 1].sentence.text, *values], strict=False))


class SmallOracle(Model):
    """Answers the short questions of `--sentences 1` from the same labels. It takes no task for a search."""

    def __init__(self, brief, **settings):
        super().__init__("small oracle", cache=None, sentences=1, **settings)
        self.requests = []
        self._brief, self._passages = brief, passages(brief.text)

    def complete(self, messages, most_tokens, schema=None):
        self.requests.append(request := messages[-1]["content"])
        if messages[0] == CAST.prefix[0]:
            cast = {"options": self._brief.options, "people": self._brief.people}
            return json.dumps({"1": [{"kind": "decision", "question": self._passages[0].sentence.text, **cast}]})
        name, question = next(
            (name, value)
            for name, value in vars(questions).items()
            if getattr(value, "task", "") == messages[0]["content"]
        )
        labels = self._brief.labels(messages[1] != question.shown(question.examples[0][:-1]))
        lines = dict(line.partition(": ")[::2] for line in request.split("\n"))
        said = {
            key: [
                form
                for p in self._passages
                if text.endswith(p.sentence.text)
                for form in labels.get(p.sentence.number, [])
            ]
            for key, text in lines.items()
        }
        return getattr(self, f"_{name.lower()}")(said, lines, request.split("\n")[-1])

    def _purpose(self, *_):
        return "plan"

    def _person(self, *_):
        return "someone"

    def _topic(self, said, *_):
        return "; ".join(self._sorted(*label) for label in said["Sentence"]) or "background"

    def _scope(self, said, *_):
        return "our demand" if {"requires", "prefers"} & {*dict(said["Sentence"])} else "no demand"

    def _sorted(self, kind, values):
        if kind == "requires" and values[1:] == ["equals", "yes"]:
            return f"must have: {values[0]}"
        answer = {"requires": "limit", "prefers": "wish"}.get(kind)
        return f"{answer}: {', '.join(values)}" if answer else "finding"

    def _effect(self, said, key, last):
        effects = (kind for kind, values in said[key] if kind.endswith(_EFFECTS) and f" {values[0]}" in last)
        is_lacking = "needs" in dict(said.get("Earlier", [])) and "fails" in dict(said[key])
        return next(effects, "ruled_out" if is_lacking else "")

    def _side(self, said, _, last):
        effect = self._effect(said, "Sentence", last)
        return "good" if "better" in effect else "bad" if effect else "neutral"

    def _out(self, said, _, last):
        return "out" if self._effect(said, "Fact", last) == "ruled_out" else "old weakness"

    def _grade(self, said, *_):
        return "news" if {"much_better", "much_worse", "cancels"} & {*dict(said["Sentence"])} else "background"

    def _listed(self, said, lines, _):
        effects = [kind.removeprefix("much_") for kind, values in said["Line"] if values[:1] == [lines["Option"]]]
        answers = {effect: answer for answer, effect in questions.LISTED.answers.items()}
        return next((answers[effect] for effect in effects if effect in answers), "neutral")

    def _setting(self, said, *_):
        return "story" if not said["Sentence"] or "setting" in dict(said["Sentence"]) else "rules some out"

    def _depends(self, said, *_):
        return "yes" if any(kind == "needs" for kind, _ in said["Sentence"]) else "no"

    def _figure(self, said, lines, _):
        return self._has(said, lines, f"Can we get {lines['Attribute']} with {lines['Option']}?")

    def _has(self, said, _, last):
        given = {f"can we get {v[1]} with {v[0]}?".lower(): v[2] for kind, v in said["Sentence"] if kind == "value"}
        return given.get(last.lower(), "unsaid")

    def _ended(self, said, lines, _):
        ends = any(kind == "cancels" and values[0] in lines["Problem"] for kind, values in said["News"])
        return "solved" if ends else "something else"
