"""An English question about a discussion, as a named look-up or an atom pattern. The model writes neither."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import starmap

from clingo import Symbol

from moot.engine.logic.errors import BadInput
from moot.engine.logic.terms import atom, plain
from moot.engine.logic.vocabulary import Parameter
from moot.engine.scenario.scenario import Scenario

from .client import Model
from .forms import Filled, Form, Misfit, declared
from .reader import Genre, read
from .text import Mood, Sentence, meant

_ANY_MOOD = ~Mood.PLAIN
_PREDICATES = (
    ("chosen", "option"),
    ("leading", "option"),
    ("total", "view", "option", "points"),
    ("stance", "expert", "option"),
    ("dissent", "expert", "option"),
    ("barred", "view", "option", "reason"),
    ("requirement_status", "option", "requirement", "status"),
    ("risk_status", "risk", "option", "status"),
    ("funded", "option", "tier", "amount"),
    ("roadmap", "phase", "step"),
    ("accepted", "claim"),
    ("defeated", "claim"),
    ("contested", "claim"),
    ("flagged", "finding"),
    ("believes", "view", "fluent", "value"),
)
_EXAMPLES = (
    ("", {"Which option won?": [("chosen", "?")]}),
    ("", {"Who brought up the soil survey?": [("who_claimed", "soil survey")]}),
    ("", {"How many points did the ferry get?": [("total", "?", "ferry", "?")]}),
    ("", {"What tells against the tunnel?": [("what_attacks", "tunnel")]}),
    ("", {"Did anyone come round?": [("who_changed_position",)]}),
    ("", {"What is the time?": [("other",)]}),
)


def understand(question: str, model: Model, lookups: Sequence[str], scenario: Scenario) -> str:
    """The query that a question means: an atom pattern, or one of `lookups`, such as `who claimed X`, with its X."""
    wordings = {lookup.removesuffix(" X").replace(" ", "_"): lookup for lookup in lookups}
    forms = {form.kind: form for form in (*map(_lookup, wordings.items()), *starmap(declared, _PREDICATES))}
    examples = [
        (context, said) for context, said in _EXAMPLES if all(f[0][0] in (*forms, "other") for f in said.values())
    ]
    sentence = Sentence(" ".join(question.split()))
    (reading,) = read(model, Genre(tuple(forms.values()), examples), [sentence], check=partial(_check, scenario))
    if reading.reason:
        raise BadInput(f"the question was not understood, as {reading.reason}; the look-ups are: {'; '.join(lookups)}")
    (filled,) = reading.forms
    terms = [str(_term(value, scenario)) if value else field.title() for field, value in filled.values.items()]
    if filled.kind in wordings:
        return wordings[filled.kind].replace("X", "".join(terms))
    return f"{filled.kind}({','.join(terms)})"


def _lookup(named: tuple[str, str]) -> Form:
    kind, wording = named
    return Form(
        kind, (Parameter("subject", ""),) * wording.endswith(" X"), wording.replace("X", "the subject"), _ANY_MOOD
    )


def _term(phrase: str, scenario: Scenario) -> Symbol:
    """The term that a phrase names. Where it could be short for several, an option or an expert is meant."""
    panel = [atom("panel"), *(row[0] for row in scenario.inputs.rows("option", 1) + scenario.inputs.rows("expert", 2))]
    everything = [thing for fact in scenario.inputs if fact.name != "label" for thing in fact.arguments]
    for things in (everything, panel):
        for spell in (plain, scenario.names):
            names = {spell(thing): thing for thing in things}
            if name := meant(phrase, names):
                return names[name]
    raise Misfit(f"the discussion has no one thing called {phrase}")


def _check(scenario: Scenario, _sentence: Sentence, forms: Sequence[Filled]) -> None:
    if len(forms) > 1:
        raise Misfit("a question takes one form")
    for phrase in filter(None, forms[0].values.values()):
        _term(phrase, scenario)
