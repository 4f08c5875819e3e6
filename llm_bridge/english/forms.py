"""The typed forms that a model fills in, as a JSON schema to send and as checks on what comes back.

A form's fields are typed as the vocabulary's parameters are. The model can only point: a field holds words of the
text, or one of the names that it was offered.

    (none)            a name: words that are in the text
    text              a name of the model's own
    index             the number of a sentence that is in view
    names, texts, indexes   lists of those
    sought            a name, or ? for what a question seeks
    string            a quotation from the sentence
    measure           yes, no, or a number of the sentence, as it is written there
    one|two           one of these words
    anything else     one of the names offered for that type, such as `option`
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from moot.engine.logic.errors import did_you_mean
from moot.engine.logic.vocabulary import Parameter, vocabulary

from .text import PRONOUN, Mood, Sentence, bare, find, numbers, printable, quantities, quoted, words

Offered = Mapping[str, Mapping[str, Any]]
"""For each type, the names that the model may give and the terms that they stand for."""

_LISTS = {"names": "", "texts": "text", "indexes": "index"}
_FROM_TEXT = ("", "text", "sought", "string", "measure", *_LISTS)
_LONGEST_NAME = 8


class Misfit(Exception):
    """A reply that cannot be taken. Its text is shown to the model, and to the user if the repairs fail too."""


@dataclass(frozen=True)
class Form:
    """One kind of thing that a sentence can say. `moods` are those that a sentence may have and still say it."""

    kind: str
    fields: tuple[Parameter, ...]
    meaning: str
    moods: Mood = Mood.PLAIN

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(f.name for f in self.fields)}): {self.meaning}"

    def is_possible(self, offered: Offered) -> bool:
        return all(f.type in _FROM_TEXT or _choices(f, offered) for f in self.fields)

    def schema(self, offered: Offered) -> dict[str, Any]:
        kind = {"type": "string", "enum": [self.kind]}
        return record({"kind": kind} | {f.name: _schema(f, offered) for f in self.fields})


def form(declaration: str, meaning: str, moods: Mood = Mood.PLAIN) -> Form:
    """A form for an event or a move, which are terms and so have no declaration: `enter(who: names, place)`."""
    kind, _, typed = declaration.partition("(")
    return Form(kind, tuple(Parameter(*pair) for pair in re.findall(r"(\w+)(?:: ([\w|]+))?", typed)), meaning, moods)


def declared(name: str, *fields: str) -> Form:
    """The form of a documented predicate, with its meaning. `fields` are its parameters, which a question may seek."""
    word = vocabulary()[name, len(fields)]
    renamed = {parameter.name: new for parameter, new in zip(word.parameters, fields, strict=True)}
    meaning = re.sub(r"\w+", lambda found: renamed.get(found[0], found[0]), word.meaning.partition(". ")[0].rstrip("."))
    return Form(name, tuple(Parameter(field, "sought") for field in fields), meaning, ~Mood.PLAIN)


OTHER = form("other()", "anything else", ~Mood.PLAIN)


@dataclass(frozen=True)
class Filled:
    """A form that passed its checks. A name or a quotation is a `str`, a number a `Quantity`, an offer its term."""

    kind: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]


def record(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _choices(parameter: Parameter, offered: Offered) -> Mapping[str, Any]:
    if "|" in parameter.type:
        return {word: word for word in parameter.type.split("|")}
    return offered.get(parameter.type, {})


def _schema(parameter: Parameter, offered: Offered) -> dict[str, Any]:
    if parameter.type in _LISTS:
        return {"type": "array", "items": _schema(Parameter(parameter.name, _LISTS[parameter.type]), offered)}
    if parameter.type == "index":
        return {"type": "integer"}
    return {"type": "string"} | ({} if parameter.type in _FROM_TEXT else {"enum": list(_choices(parameter, offered))})


def checked(reply: object, forms: Iterable[Form], sentence: Sentence, earlier: str, offered: Offered) -> Filled:
    """The reply as a filled form. Its names may also come from `earlier`, the text that a pronoun points back to."""
    kinds = {form.kind: form for form in forms}
    if not isinstance(reply, dict) or str(reply.get("kind")) not in kinds:
        raise Misfit(f"kind must be one of {', '.join(kinds)}")
    fields = kinds[reply["kind"]].fields
    if reply.keys() != {"kind", *(f.name for f in fields)}:
        raise Misfit(f"{reply['kind']} has exactly the fields {', '.join(['kind', *(f.name for f in fields)])}")
    return Filled(reply["kind"], {f.name: _value(f, reply[f.name], sentence.text, earlier, offered) for f in fields})


def _value(parameter: Parameter, value: object, text: str, earlier: str, offered: Offered) -> Any:
    name, kind = parameter.name, parameter.type
    if kind in _LISTS:
        if not isinstance(value, list):
            raise Misfit(f"{name} must be a list of {kind}")
        return [_value(Parameter(name, _LISTS[kind]), item, text, earlier, offered) for item in value]
    if kind in ("index", "measure") or kind[:1].isdigit():
        value = str(value)
    if not isinstance(value, str):
        raise Misfit(f"{name} must be a string")
    if kind == "sought":
        return None if value == "?" else _value(Parameter(name, ""), value, text, earlier, offered)
    if kind == "text":
        if not words(value):
            raise Misfit(f"{name} cannot be empty")
        return printable(value)
    if kind == "measure":
        if value.lower() in ("yes", "no"):
            return value.lower()
        meant = [quantity for quantity in quantities(text) if {quantity.value} == numbers(value)]
        if not meant:
            raise Misfit(f"{name} must be yes, no or a number of the sentence, and {value[:60]!r} is not")
        return meant[0]
    if kind in ("", "string"):
        found = quoted(value, text) if kind else find(bare(value), text) or find(bare(value), earlier)
        if not found:
            raise Misfit(f"{name} must be words of the text, and {value[:60]!r} is not")
        if not kind and (PRONOUN.fullmatch(found) or len(found.split()) > _LONGEST_NAME):
            raise Misfit(f"{name} must be a short name, and {value[:60]!r} is not")
        return found
    choices = _choices(parameter, offered)
    if value not in choices:
        raise Misfit(f"{value[:60]!r} is not a known {name}{did_you_mean(value, choices)}")
    return choices[value]
