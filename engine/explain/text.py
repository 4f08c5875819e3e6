"""An explanation as lines of text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..logic.sentences import listed
from .records import (
    WIDTH,
    Account,
    Charge,
    Citation,
    Claim,
    Clash,
    Fact,
    Instance,
    Premise,
    Proof,
    Rival,
    Standing,
    Step,
)

MOST_INDENTS = 20
_OUTCOMES = {"choice": "chosen", "external": "external", "fact": "fact"}

Span = tuple[str, str]
"""Text and its role: `atom`, `absent`, `sentence`, `place`, `heading` or none."""


class Line(NamedTuple):
    """`margin` draws the tree up to the line, and `hanging` continues that beside any part of it that wraps."""

    spans: Sequence[Span]
    margin: str = ""
    hanging: str = ""

    def plain(self) -> str:
        return self.margin + "".join(text for text, _ in self.spans)


class _Branch(NamedTuple):
    title: Sequence[Span]
    notes: Sequence[Span] = ()
    below: Sequence[Claim | _Branch] = ()


def lines(explanation: Account) -> Iterator[Line]:
    goal, proof, standing = explanation.goal, explanation.proof, explanation.standing
    if standing is None:
        assert explanation.clash
        yield from _clash(explanation.clash, "There is no answer set.")
        return
    if explanation.answer:
        yield from (Line([(sentence, "sentence")], "", "  ") for sentence in explanation.answer)
        yield _plain("")
    yield _heading(_verdict(explanation, standing))
    if explanation.strange:
        hint = f" Did you mean {listed(explanation.suggestions, 'or')}?" if explanation.suggestions else ""
        yield _plain(f"Nothing mentions {listed(explanation.strange, 'or')}.{hint}")
    if explanation.near and not proof.step(proof.roots[0]).near:
        yield _plain(f"What does hold: {', '.join(explanation.near)}.")
    other = f"{'without' if explanation.holds else 'with'} {goal}"
    sections = [_Tree(proof).lines(), *([_grounds(explanation.grounds)] if explanation.grounds else [])]
    # For an atom that lost, the comparison is the answer, and the tree is only the way to it.
    place = len(sections) if explanation.holds else 0
    if explanation.rival:
        sections.insert(place, _rival(explanation.rival, other))
    if explanation.clash:
        sections.insert(place, _clash(explanation.clash, f"There is no answer set {other}."))
    for section in sections:
        yield _plain("")
        yield from section
    if explanation.verified is not None:
        yield _plain("")
        steps = "its one step" if explanation.verified == 1 else f"all {explanation.verified} steps"
        yield _plain(f"Verified: the checker accepts {steps}.")


def _plain(text: str) -> Line:
    return Line([(text, "")])


def _heading(text: str) -> Line:
    return Line([(text, "heading")])


def _verdict(explanation: Account, standing: Standing) -> str:
    goal, roots = explanation.goal, explanation.proof.roots
    verdict = f"{goal} holds" if explanation.holds else f"{goal} does not hold"
    if roots[0].atom != goal:
        verdict = f"{goal} matches {len(roots)} atom{'s' * (len(roots) > 1)}"
    if standing.count == 1 and standing.holds_in != "some":
        return f"{verdict}."
    if standing.count == 1:
        return f"{verdict} here, but optimal answer sets differ on it."
    which = f"answer set {standing.number}" if standing.number else "one answer set"
    count = standing.count if standing.complete else f"over {standing.count}"
    elsewhere = {"all": "all of them", "none": "none of them", "some": "only some"}[standing.holds_in]
    return f"{verdict} in {which} of {count}. It holds in {elsewhere}."


def _some(items: Sequence[str]) -> str:
    more = len(items) - WIDTH
    return listed([*items[:WIDTH], *([f"{more} more"] if more > 0 else [])])


def _quoted(citation: Citation) -> Line:
    return Line([(citation.wording, "sentence"), (f"  {citation.place}", "place")], "  ", "    ")


def _fact(fact: Fact) -> Line:
    return Line([(fact.atom, "atom"), (f"  fact, {fact.rule.place}", "place")], "  ", "    ")


def _grounds(facts: Sequence[Fact]) -> Iterator[Line]:
    yield _heading("The steps marked … rest on:")
    yield from map(_fact, facts[: 2 * WIDTH])
    if rest := facts[2 * WIDTH :]:
        yield _plain(f"  and {len(rest)} more")


def _rival(rival: Rival, other: str) -> Iterator[Line]:
    level = f"{rival.priority} ({rival.level})" if rival.level else rival.priority
    yield _heading(
        f"The best answer set {other} loses at priority {level}: it costs {rival.cost}, not {rival.best_cost}."
    )
    changes = [f"{verb} {_some(atoms)}" for verb, atoms in (("takes", rival.takes), ("drops", rival.drops)) if atoms]
    if changes:
        yield _plain(f"It {', and '.join(changes)}.")
    yield from _charges("Costs that only it has:", rival.charges)
    yield from _charges("Costs that only the optimum has:", rival.best_charges)


def _charges(title: str, charges: Sequence[Charge]) -> Iterator[Line]:
    if charges:
        yield _plain(title)
    for rule, alike in groupby(charges[:WIDTH], lambda charge: charge.rule):
        yield _quoted(rule)
        for charge in alike:
            particular = [text for text in charge.given if "(" in text] or charge.given
            yield Line([(f"{charge.weight:+}  ", ""), (", ".join(particular), "atom")], " " * 4, " " * 6)
    if rest := charges[WIDTH:]:
        yield _plain(f"  and {len(rest)} more, which come to {sum(charge.weight for charge in rest):+}")


def _clash(clash: Clash, heading: str) -> Iterator[Line]:
    size = len(clash.rules) + len(clash.facts or ())
    leads = {0: "No constraint is to blame: the rules contradict themselves.", 1: "This rules it out:"}
    yield _heading(f"{heading} {leads.get(size, 'These cannot all hold:')}")
    yield from map(_quoted, clash.rules)
    yield from map(_fact, clash.facts or ())
    if clash.example and not clash.facts:
        yield _plain("How the last is broken, if the others are kept:" if len(clash.rules) > 1 else "How it is broken:")
        yield from _Tree(clash.example).lines()


class _Tree:
    """Draws a proof. A step is opened once, and a chain that runs past the margin goes on from the left."""

    def __init__(self, proof: Proof) -> None:
        self._proof = proof
        self._opened: set[Claim] = set()
        self._roots = list(self._listed(proof.roots))

    def lines(self) -> Iterator[Line]:
        for root in self._roots:
            stack: list[tuple[Claim | _Branch, str, str]] = [(root, "", "")]
            while stack:
                item, margin, inner = stack.pop()
                branch = item if isinstance(item, _Branch) else self._step(item, len(inner) // 3)
                stem = inner + ("│  " if branch.below else "   ")
                yield Line(branch.title, margin, stem)
                yield from (Line([note], stem, stem) for note in branch.notes)
                for index, child in enumerate(reversed(branch.below)):
                    stack.append((child, inner + ("├─ " if index else "└─ "), inner + ("│  " if index else "   ")))

    def _listed(self, claims: Sequence[Claim]) -> Sequence[Claim | _Branch]:
        """The claims, but for those of a long list that were not looked into."""
        if all(claim.atom in self._proof.steps for claim in claims[WIDTH:] if claim.holds):
            return claims
        return [*claims[:WIDTH], _Branch([(f"and {len(claims) - WIDTH} more", "place")])]

    def _step(self, claim: Claim, indents: int) -> _Branch:
        step = self._proof.step(claim)
        title = [(claim.atom, "atom") if claim.holds else (f"not {claim.atom}", "absent")]
        if step.claims and claim in self._opened:
            return _Branch([*title, ("  see above", "place")])
        if step.claims and indents >= MOST_INDENTS:
            self._roots.append(claim)
            return _Branch([*title, ("  see below", "place")])
        self._opened.add(claim)
        if not step.instances:
            return _Branch([*title, (_unstated(step), "place")])
        more = " …" if step.cut else ""
        if not claim.holds:
            return _Branch([*title, (more, "place")], (), () if step.cut else list(map(self._attempt, step.instances)))
        (instance,) = step.instances
        outcome = f"{_OUTCOMES[instance.kind]}, " if instance.kind in _OUTCOMES else ""
        wording = instance.rule.sentence if instance.kind == "fact" else instance.rule.wording
        below = [] if step.cut else [item for premise in instance.met for item in self._premise(premise)]
        place = (f"  {outcome}{instance.rule.place}{more}", "place")
        if instance.kind == "constraint":
            return _Branch([(wording, "sentence"), place], (), below)
        return _Branch([*title, place], [(wording, "sentence")] if wording else (), below)

    def _premise(self, premise: Premise) -> Sequence[Claim | _Branch]:
        if premise.kind == "atom" and premise.claims:
            return premise.claims
        left, equals, right = premise.text.partition(" = ")
        if equals and left == right:
            return ()
        return [_Branch([(premise.text, ""), (_remark(premise), "place")], (), self._listed(premise.claims))]

    def _attempt(self, instance: Instance) -> _Branch:
        rule, stop = instance.rule, instance.stop
        notes = [(f"It would say: {rule.sentence}" if rule.sentence else rule.text, "sentence")]
        if given := dict.fromkeys(premise.text for premise in instance.met if premise.kind == "atom"):
            notes.append((f"It has {_some(list(given))}.", "place"))
        if stop is None:
            verdict = (
                "declares it external, and it is not set"
                if instance.kind == "external"
                else "offers it, but it was not chosen"
            )
            return _Branch([(f"{rule.place} {verdict}", "")], notes)
        if stop.kind == "head":
            return _Branch([(f"{rule.place} gives {stop.text or 'no atom'} instead", "")], notes)
        title = [(f"{rule.place} stops at ", ""), (stop.text, "absent"), (_remark(stop, met=False), "place")]
        return _Branch(title, notes, self._listed(stop.claims))


def _remark(premise: Premise, met: bool = True) -> str:
    if premise.kind == "conditional":
        return "  in this case" if not met else "  in every case" if premise.claims else "  there is no such case"
    return f"  it comes to {premise.value}" if premise.value and not (met and " = #" in premise.text) else ""


def _unstated(step: Step) -> str:
    if step.cut:
        return " …" if step.claim.holds else ""
    return "  no fact or rule gives it" + (f"; there is {listed(step.near)}" if step.near else "")
