"""English from templates. Findings, gaps and reasons take theirs from the sentences of the rules that derive them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from textwrap import shorten

from clingo import Symbol

from ..core.scenario import Scenario
from ..core.sentences import Names, capitalised, describe, listed
from ..core.sources import Source
from ..core.terms import atom, functor, signature

_QUOTED = 80
_OFFICERS = {"critic": "the Critic", "integrator": "the Integrator"}

# {0} and {1} name the arguments; {said0} and {said1} say what the evidence in that place shows.
_MOVES = {
    ("claim", 1): "{said0}",
    ("raise", 1): "{said0}",
    ("recall", 1): "From an earlier discussion: {said0}",
    ("rebut", 2): "I dispute {1}. {said0}",
    ("undercut", 2): "We cannot rely on {1}. {said0}",
    ("back", 2): "There is support for {1}. {said0}",
    ("answer", 2): "You ask {1}. {said0}",
    ("cannot_answer", 1): "You ask {0}; I cannot say.",
    ("mitigate", 2): "Against {1}, I offer {0}{price0}.",
    ("accept", 1): "I can live with {0}.",
    ("concede", 1): "I concede that {0} cannot stand.",
    ("withdraw", 1): "I withdraw {0}.",
    ("revise", 2): "I was wrong to go by {0}. {said1}",
    ("cite", 2): "My source for {0} is {1}.",
    ("assert", 2): "I say that {1}.",
    ("ask", 2): "I ask {0} {1}.",
    ("defer", 2): "I leave {1} matters to {0}.",
    ("prefer", 1): "I favour {0}.",
    ("reconsider", 2): "I have changed my mind: I favour {1}, not {0}.",
    ("abstain", 1): "I no longer favour {0}.",
    ("pass", 0): "I have nothing to add.",
    ("report", 1): "{0}",
    ("ahead", 2): "{0} is in front, with a total of {1}.",
}
_TERMS = {
    ("about", 2): "what is known of {0} in {1} terms",
    ("whether", 2): "whether {0} meets {1}",
    ("question", 2): "{1}?",
    ("favours", 3): "{0} deserves {2} in {1} terms",
    ("fact", 2): "{0} is {1}",
    ("danger", 3): "{0} carries a {1} risk of severity {2}",
    ("point", 1): "{0}",
    ("speaks_for", 2): "{0} has a point in its favour in {1} terms (of assumed size)",
    ("speaks_against", 2): "{0} has a point against it in {1} terms (of assumed size)",
    ("threatens", 2): "{0} carries a {1} risk (of assumed severity)",
    ("handoff", 1): "to take over",
}
_PREDICTIONS = {
    ("favours", 1): "to favour {0}",
    ("takes_up", 1): "to take up {0}",
    ("news", 0): "to have news",
    ("nothing", 0): "to pass",
}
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
        labels = {thing: text.string for thing, text in inputs.rows("label", 2)}
        super().__init__({atom(name): title for name, title in _OFFICERS.items()} | labels)
        self._library = library
        self.unit = next((row[0].string for row in inputs.rows("cost_unit", 1)), "")
        self._options = {row[0] for row in inputs.rows("option", 1)}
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
        if predicate in _TERMS:
            return _TERMS[predicate].format(*map(self, thing.arguments))
        issues = [atom("gap", thing), *(atom("finding", thing, atom(s)) for s in ("blocking", "query", "note"))]
        return next(filter(None, (describe(i, self._library, self) for i in issues)), None) or super().__call__(thing)

    def learn(self, moves: Iterable[Symbol]) -> None:
        """From now on, call each claim that these moves assert by what it says."""
        for claim, content in (move.arguments for move in moves if signature(move) == ("assert", 2)):
            if claim not in self._about:
                self._labels.setdefault(
                    claim, f"the claim \u201c{shorten(self(content), _QUOTED, placeholder='...')}\u201d"
                )

    def money(self, amount: int) -> str:
        return f"{amount:,} {self.unit}".rstrip()

    def content(self, item: Symbol) -> str:
        """What a piece of evidence, a risk or a mitigation says, with its source and date."""
        clauses: defaultdict[str, list[str]] = defaultdict(list)
        provenance = {}
        for fact in self._about.get(item, ()):
            match signature(fact), fact.arguments[1:]:
                case ("evidence", 4), [option, area, score]:
                    side = "for" if score.number >= 0 else "against"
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

    def turn(self, action: str, moves: Sequence[Symbol]) -> str:
        """A turn's moves as prose. The Critic and the Integrator take a line for each."""
        sentences = []
        asked: set[Symbol] = set()
        for move in moves:
            again = signature(move) == ("answer", 2) and move.arguments[1] in asked
            sentences.append(self.content(move.arguments[0]) if again else self.move(move))
            asked.update(move.arguments[1:] if signature(move) == ("answer", 2) else ())
        return (" " if action == "speak" else "\n").join(sentences) or _SILENCES.get(action, "")

    def move(self, move: Symbol) -> str:
        if signature(move) == ("flag", 2):
            finding, severity = move.arguments
            text = describe(atom("finding", finding, severity), self._library, self) or self(finding)
            return f"{capitalised(self(severity))}: {text}"
        if signature(move) not in _MOVES:
            return f"{move}."
        extras = {f"said{i}": self.content(argument) for i, argument in enumerate(move.arguments)}
        costs = (f for a in move.arguments[:1] for f in self._about.get(a, ()) if signature(f) == ("cost", 2))
        extras["price0"] = "".join(f", at {self.money(cost.arguments[1].number)}" for cost in costs)
        return capitalised(_MOVES[signature(move)].format(*map(self, move.arguments), **extras))

    def expectations(self, predictions: Sequence[Symbol]) -> str:
        """Predictions as one sentence, with the peers of whom the same is expected together."""
        deeds: defaultdict[str, list[str]] = defaultdict(list)
        for peer, what in (prediction.arguments for prediction in predictions):
            template = _PREDICTIONS.get(signature(what))
            deeds[self(peer)].append(template.format(*map(self, what.arguments)) if template else self(what))
        peers: defaultdict[str, list[str]] = defaultdict(list)
        for name, expected in deeds.items():
            peers[listed(expected)].append(name)
        return f"Expects {'; '.join(f'{listed(names)} {deed}' for deed, names in peers.items())}." if peers else ""

    def bar(self, reason: Symbol) -> str:
        """Why an option is barred, as the rest of a sentence about it."""
        if functor(reason) in ("fails", "unknown"):
            return f"{'fails' if reason.name == 'fails' else 'is not known to meet'} {self(reason.arguments[0])}"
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
