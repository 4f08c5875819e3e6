"""English for a discussion's terms and moves, from the sentences of the rules that declare or derive them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from textwrap import shorten

from clingo import Symbol, SymbolType

from ..logic.sentences import Names, capitalised, listed
from ..logic.sources import Source
from ..logic.terms import atom, functor, signature
from ..scenario.scenario import Scenario
from .moves import Script, missing_declarations
from .templates import Filler, Templates

_QUOTED = 80
_MEASURES = {("money", 1), ("turn", 1), ("hundredths", 1)}
_OFFICERS = {"critic": "the Critic", "integrator": "the Integrator"}

_SILENCES = {
    "review": "I find nothing to object to.",
    "integrate": "No option is in front, and I find no new gaps.",
    "conclude": "The panel concludes.",
    "escalate": "The panel hands the matter to a person.",
}


class Phrases(Names):
    """Names for the terms of one scenario, questions and issues among them, and sentences for its moves."""

    def __init__(self, scenario: Scenario, library: tuple[Source, ...]) -> None:
        inputs = scenario.inputs
        super().__init__({atom(name): title for name, title in _OFFICERS.items()} | scenario.labels)
        self._clock = {step: time.string for step, time in inputs.rows("clock_label", 2)}
        fillers = {"content": self.content, "price": self._price, "when": self._when}
        self._templates = Templates((*library, *missing_declarations(library), *scenario.sources), self, fillers)
        self.unit = next((unit.string for unit in inputs.terms("cost_unit")), "")
        self._options = set(inputs.terms("option"))
        self._about: defaultdict[Symbol, list[Symbol]] = defaultdict(list)
        for fact in inputs:
            fact = fact.arguments[1] if signature(fact) == ("remembered", 2) else fact
            if fact.name != "briefed" and fact.arguments:
                self._about[fact.arguments[0]].append(fact)

    def __call__(self, thing: Symbol) -> str:
        predicate = signature(thing)
        if not predicate[1] or thing in self._about or thing in self._labels:
            return super().__call__(thing)
        if predicate == ("", 2) and thing.arguments[0] in self._options:
            return f"the {self(thing.arguments[1])} of {self(thing.arguments[0])}"
        if predicate in _MEASURES and thing.arguments[0].type is SymbolType.Number:
            n = thing.arguments[0].number
            return {"money": self.money(n), "turn": f"turn {n}", "hundredths": f"{n / 100:.12g}"}[thing.name]
        if predicate == ("flaw", 1):
            return f"the Critic's finding \u201c{self(thing.arguments[0]).rstrip('.')}\u201d"
        if predicate == ("refer_to_person", 1):
            return self._templates.say("intends", atom("panel"), thing) or self(thing.arguments[0])
        said = (self._templates.say(kind, thing) for kind in ("phrase", "assertion", "gap", "finding"))
        return next(filter(None, said), None) or super().__call__(thing)

    def learn(self, moves: Iterable[Symbol]) -> None:
        """From now on, call each claim that these moves assert by what it says."""
        for claim, content in (move.arguments for move in moves if signature(move) == ("assert", 2)):
            if claim not in self._about:
                self._labels.setdefault(
                    claim, f"the claim \u201c{shorten(self(content), _QUOTED, placeholder='...')}\u201d"
                )

    def sentences(self, atoms: Iterable[Symbol], queries: tuple[Source, ...] = ()) -> list[str]:
        """Each atom in the words of the rule that derives it, which is the library's or one of the queries'."""
        say = self._templates.plus(queries).say
        return list(dict.fromkeys(filter(None, (say(fact.name, *fact.arguments) for fact in atoms))))

    def money(self, amount: int) -> str:
        return f"{amount:,} {self.unit}".rstrip()

    def content(self, item: Symbol) -> str:
        """What a piece of evidence, a risk or a mitigation says, with its source and date."""
        if item not in self._about and (testimony := self._templates.say("substance", item)):
            return capitalised(testimony)
        clauses: defaultdict[str, list[str]] = defaultdict(list)
        provenance = {}
        for fact in self._about.get(item, ()):
            match signature(fact), fact.arguments[1:]:
                case ("evidence", 4), [option, area, score] if not score.number:
                    clauses["makes no difference"].append(f"to {self(option)} ({self(area)})")
                case ("evidence", 4), [option, area, score]:
                    side = "for" if score.number > 0 else "against"
                    clauses["counts"].append(f"{side} {self(option)} ({score.number:+}, {self(area)})")
                case ("reports", 3), [fluent, value]:
                    clauses["shows"].append(f"that {self(fluent)} is {self(value)}")
                case ("attribute", 4), [option, attribute, value]:
                    clauses["gives"].append(f"the {self(attribute)} of {self(option)} as {self(value)}")
                case ("risk", 4), [option, area, severity]:
                    clauses["is"].append(f"a risk of {self(option)} (severity {severity}, {self(area)})")
                case ("defends", 2), [assumption]:
                    clauses["bears out"].append(self(assumption))
                case ("decided", 2), [option]:
                    clauses["was for"].append(self(option))
                case ("mitigation", 2), [trouble]:
                    clauses["answers"].append(self(trouble))
                case ((("source", 2) | ("dated", 2)), [value]):
                    provenance[fact.name] = self(value)
        note = ", ".join(provenance[key] for key in ("source", "dated") if key in provenance)
        subject = f"{self(item)} [{note}]" if note else self(item)
        predicate = ", and ".join(f"{verb} {listed(objects)}" for verb, objects in clauses.items())
        return capitalised(f"{subject} {predicate}." if clauses else f"see {subject}.")

    def turn(self, action: str, script: Script) -> tuple[str, str | None]:
        """A turn as prose, and its gist if some of it is muted. The Critic and the Integrator take a line a move."""
        said = {move: self.move(move, script.wordings.get(move), **script.fillers) for move in script.spoken}
        join = (" " if action == "speak" else "\n").join
        text = join(said.values()) or _SILENCES.get(action, "")
        gist = join(sentence for move, sentence in said.items() if move not in script.muted)
        return text, None if gist == text or action in ("conclude", "escalate") else gist

    def move(self, move: Symbol, wording: Symbol | None = None, **fillers: Filler) -> str:
        say = self._templates.say
        fitted = wording is not None and say("wording", move, wording, **fillers)
        return capitalised(fitted or say("own_move", move) or say("move_form", move) or f"{self(move)}.")

    def asides(self, script: Script) -> str:
        """The predictions that changed what was said."""
        return " ".join(capitalised(self._templates.say("aside", aside) or "") for aside in script.asides)

    def expectations(self, predictions: Sequence[Symbol]) -> str:
        """Predictions as one sentence, with the peers of whom the same is expected together."""
        deeds: defaultdict[str, list[str]] = defaultdict(list)
        for peer, what in (prediction.arguments for prediction in predictions):
            deeds[self(peer)].append(self._templates.say("forecast", what) or self(what))
        peers: defaultdict[str, list[str]] = defaultdict(list)
        for name, expected in deeds.items():
            peers[listed(expected)].append(name)
        return f"Expects {'; '.join(f'{listed(names)} {deed}' for deed, names in peers.items())}." if peers else ""

    def bar(self, reason: Symbol) -> str:
        """Why an option is barred, as the rest of a sentence about it."""
        if functor(reason) in ("fails", "unknown"):
            return f"{'fails' if reason.name == 'fails' else 'is not known to meet'} {self(reason.arguments[0])}"
        if functor(reason) == "too_risky":
            return f"is too risky for the decider, because of {self(reason.arguments[0])}"
        return "is ruled out" if functor(reason) == "ruled_out" else "costs more than the budget"

    def constraint(self, constraint: Symbol) -> str:
        """One of the constraints that clash."""
        match functor(constraint), constraint.arguments:
            case "barred", [option, reason]:
                return f"{self(option)} {self.bar(reason)}"
            case "incompatible", [option, other]:
                return f"{self(option)} and {self(other)} are incompatible"
            case "depends_on", [option, other]:
                return f"{self(option)} depends on {self(other)}"
            case "must_fund", [option]:
                return f"{self(option)} must be funded"
        return f"the budget is {self.money(constraint.arguments[0].number)}"

    def _price(self, measure: Symbol) -> str:
        costs = (fact.arguments[1] for fact in self._about.get(measure, ()) if signature(fact) == ("cost", 2))
        return "".join(f", at {self.money(cost.number)}" for cost in costs)

    def _when(self, step: Symbol) -> str:
        return self._clock.get(step, f"step {step}")
